import { sql } from "kysely";
import { inTransaction, type Sql, takeTurns } from "#platform/database/sql";
import { inTurns } from "#platform/in-turns";
import type { Platform } from "#platform/platform";
import { pairsOf } from "./entries.ts";
import { screenMembers } from "./screen-members.ts";
import type { RestrictedPerson } from "./store.ts";

const ENTRIES_AT_ONCE = 250;

/**
 * A migration cannot pair names, so it leaves that to this. Everyone is then screened again, so that
 * whoever now matches waits for review and is not only refused at the cashier.
 */
export async function prepareEntries(platform: Platform): Promise<void> {
  if ((await unprepared(platform.db)).length === 0) return;
  await inTransaction(platform.patientDb, async (tx) => {
    await takeTurns(tx, "restricted persons");
    for (
      let persons = await unprepared(tx);
      persons.length > 0;
      persons = await unprepared(tx, persons.at(-1))
    ) {
      const given = [];
      for await (const person of inTurns(persons))
        given.push({ id: person.fingerprint, pairs: pairsOf(person) });
      await sql`
        update restricted_persons set name_pairs = pairs
        from json_to_recordset(${JSON.stringify(given)}::text::json) as given (id text, pairs text[])
        where fingerprint = id`.execute(tx);
    }
    await sql`analyze restricted_persons`.execute(tx);
    await screenMembers(platform, tx);
  });
}

function unprepared(db: Sql, after?: RestrictedPerson): Promise<RestrictedPerson[]> {
  return db
    .selectFrom("restrictedPersons")
    .selectAll()
    .where("namePairs", "is", null)
    .where("fingerprint", ">", after?.fingerprint ?? "")
    .orderBy("fingerprint")
    .limit(ENTRIES_AT_ONCE)
    .execute();
}
