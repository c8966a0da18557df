import { sql } from "kysely";
import type { NewTable, TableTerms } from "#contract/admin/poker";
import { showAmount } from "#maths/money";
import type { HandKindId } from "#maths/poker/games";
import { type Author, checkVersion, recordChange } from "#modules/base/audit";
import { readAmount } from "#modules/base/ledger";
import { inTransaction, type Tx, takeTurns } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { isRefusal, type Refusal } from "#platform/refusal";
import { handKinds } from "./hand.ts";
import { LARGEST_BUY_IN } from "./lobby.ts";
import { impossible, refuse } from "./refusals.ts";
import { changeTable, dealSoon } from "./run-table.ts";
import { insertTable, type Table, type Terms } from "./store.ts";
import { presentTable } from "./view-table.ts";

const MOST_TABLES = 200;
const AMOUNTS = ["smallBlind", "bigBlind", "minBuyIn", "maxBuyIn", "rakeCap"] as const;
const AGREED = [...AMOUNTS, "seatCount", "rakeBasisPoints", "turnSeconds"] as const;

export async function addTable(
  platform: Platform,
  author: Author,
  typed: NewTable,
): Promise<{ id: string } | Refusal> {
  const terms = readTerms(platform, typed.kind, typed);
  if (isRefusal(terms)) return terms;
  return inTransaction(platform.db, async (tx) => {
    const refusal = await checkAmongOthers(tx, terms);
    if (refusal) return refusal;
    const id = await insertTable(tx, platform.keyring, { ...terms, ownerId: null });
    const subject = `poker table:${id}`;
    await recordChange(tx, author, { action: "poker.add", subject, after: typed });
    return { id: String(id) };
  });
}

export async function editTable(
  platform: Platform,
  author: Author,
  id: bigint,
  { version, ...typed }: TableTerms & { version: number },
): Promise<Refusal | undefined> {
  return changeTable(platform, id, async ({ tx, table, now }) => {
    if (table.ownerId !== null) return refuse("poker_table_not_found");
    const terms = readTerms(platform, table.kind, typed);
    if (isRefusal(terms)) return terms;
    const refusal =
      checkVersion(table.version, version) ??
      checkNotInUse(table, terms) ??
      (await checkAmongOthers(tx, terms, id));
    if (refusal) return refusal;

    const changes = { ...terms, version: version + 1 };
    await tx.updateTable("pokerTables").set(changes).where("id", "=", id).execute();
    const before = presentTable(table);
    const after = presentTable(Object.assign(table, changes));
    const subject = `poker table:${id}`;
    await recordChange(tx, author, { action: "poker.edit", subject, before, after });
    dealSoon(table, now);
    return undefined;
  });
}

function readTerms(
  platform: Platform,
  kind: HandKindId,
  { rakePercent, ...typed }: TableTerms,
): Terms | Refusal {
  const amounts = { smallBlind: 0n, bigBlind: 0n, minBuyIn: 0n, maxBuyIn: 0n, rakeCap: 0n };
  for (const field of AMOUNTS) {
    if (field === "rakeCap" && rakePercent === 0) continue;
    const amount = readAmount(platform, typed[field], field);
    if (isRefusal(amount)) return amount;
    amounts[field] = amount;
  }
  const terms = { ...typed, ...amounts, kind, rakeBasisPoints: Math.round(rakePercent * 100) };
  return handKinds[kind].checkTerms(terms) ?? checkBuyIns(terms) ?? terms;
}

function checkBuyIns({ minBuyIn, maxBuyIn }: Terms): Refusal | undefined {
  if (maxBuyIn >= minBuyIn && maxBuyIn <= LARGEST_BUY_IN) return undefined;
  const range = `${showAmount(minBuyIn)} to ${showAmount(LARGEST_BUY_IN)}`;
  return impossible("maxBuyIn", `The largest buy-in must be from ${range}.`);
}

function checkNotInUse(table: Table, terms: Terms): Refusal | undefined {
  const isInUse = table.seats.some((seat) => seat.status !== "empty");
  const isChanged = AGREED.some((term) => table[term] !== terms[term]);
  return isInUse && isChanged ? refuse("poker_table_in_use") : undefined;
}

async function checkAmongOthers(tx: Tx, { name }: Terms, id = 0n): Promise<Refusal | undefined> {
  await takeTurns(tx, "poker tables");
  const others = await tx
    .selectFrom("pokerTables")
    .select(sql<boolean>`lower(name) = lower(${name})`.as("isNamesake"))
    .where("ownerId", "is", null)
    .where("id", "<>", id)
    .execute();
  if (others.some((other) => other.isNamesake)) {
    return impossible("name", "Another table has this name.");
  }
  if (others.length < MOST_TABLES) return undefined;
  return impossible("name", `There can be at most ${MOST_TABLES} tables. Reuse a closed one.`);
}
