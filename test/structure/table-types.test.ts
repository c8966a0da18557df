import { expect, test } from "vitest";
import { newPostgresDatabase, scratchFolder } from "#test/databases";
import { compareTableTypes } from "../../scripts/modules/compare-table-types.ts";
import { runStatement } from "../../scripts/postgres.ts";

test("the declared table types are what the migrations make", async () => {
  expect(await compareTableTypes(await newPostgresDatabase(), scratchFolder())).toEqual([]);
});

test("each way in which a schema can leave its types behind is named", async () => {
  const database = await newPostgresDatabase();
  await runStatement(
    database,
    `create table lucky_charms (id bigint);
    drop table stored_secrets;
    alter table outbox alter failures drop default, alter name set default '';
    alter table quotas add spare text, drop resets_at, alter used type bigint;
    alter table tickets alter purpose drop not null;
    alter table deposits alter note set not null`,
  );

  expect(await compareTableTypes(database, scratchFolder())).toEqual([
    "No migration makes storedSecrets.",
    "deposits.note is never null, unlike its type.",
    "deposits.note has no default, but may be left out.",
    "lucky_charms has no type, and so no owner.",
    "outbox.name has a default, but is not Generated.",
    "outbox.failures has no default, but may be left out.",
    "quotas has no column for resetsAt.",
    "quotas.used is int8, which reads as bigint.",
    "quotas.spare has no type.",
    "tickets.purpose may be null, unlike its type.",
  ]);
});
