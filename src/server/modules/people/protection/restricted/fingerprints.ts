import { sql } from "kysely";
import { column, type Tx } from "#platform/database/sql";
import { fingerprintOf } from "./entries.ts";

/** After the ID hashes have changed, so that reviews still outlive a fresh import of the list. */
export async function refreshFingerprints(tx: Tx): Promise<void> {
  const listed = tx.selectFrom("restrictedPersons").selectAll();
  const persons = await listed.where("idNumberHash", "is not", null).execute();
  await sql`
    with given as (
      select * from unnest(${column(persons, "fingerprint")}::text[], ${persons.map(fingerprintOf)}::text[])
        as given (stale, fresh)
      where not exists (select from restricted_persons where fingerprint = fresh)
    ), matches as (
      update restricted_matches set fingerprint = fresh from given where fingerprint = stale
    )
    update restricted_persons set fingerprint = fresh from given where fingerprint = stale`.execute(
    tx,
  );
}
