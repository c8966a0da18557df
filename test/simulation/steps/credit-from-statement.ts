import { DAY } from "../model/calendar.ts";
import { creditByHand, type Deposit } from "../model/deposits.ts";
import type { Staff } from "../model/model.ts";
import { pesos, show } from "../model/money.ts";
import { expectFields, expectSame, type World } from "../world.ts";

const BASE = "/admin/api/bank-statements";

/** What the bank shows for a transfer, by the number of its step. */
const RECORDS = ["right", "right", "right", "short", "early"] as const;

interface Results {
  list: { status: string | null; refusal: { errorCode: string } | null }[];
}

function recordOf({ method, atProvider, step }: Deposit) {
  return method === "transfer" && atProvider ? RECORDS[step % RECORDS.length] : "none";
}

function rowOf(deposit: Deposit): string {
  const record = recordOf(deposit);
  const at = new Date(deposit.createdAt - (record === "early" ? 2 * DAY : 0));
  const amount = deposit.amount - (record === "short" ? pesos(1) : 0n);
  return `${at.toISOString()},BANK${deposit.step},${show(amount)}`;
}

/** Each statement has every transfer so far, so it overlaps all the earlier ones. */
async function importStatement(world: World, staff: Staff): Promise<void> {
  const shown = world.model.deposits.filter((deposit) => recordOf(deposit) !== "none");
  const known = shown.filter(({ isOnStatement }) => isOnStatement).length;
  const file = Buffer.from(["Date,Reference,Credit", ...shown.map(rowOf)].join("\n"));
  const route = `POST ${BASE}/import?method=${world.site.transferMethod}`;
  const report = await world.read<object>(staff, route, file);
  expectFields("An imported statement", { added: shown.length - known, known }, report);
  for (const deposit of shown) deposit.isOnStatement = true;
}

function refusalOf(deposit: Deposit, staff: Staff): string | undefined {
  if (deposit.status === "held") return "bank_match_not_sure";
  if (deposit.status !== "review") return "payment_moved_on";
  const isSure = recordOf(deposit) === "right";
  const isOwn = deposit.firstApprover === staff;
  if (isSure && isOwn) return "payment_needs_second_person";
  return isSure ? undefined : "bank_match_not_sure";
}

/** Whether a statement settled it. What it leaves is credited by hand. */
export async function creditFromStatement(
  world: World,
  deposit: Deposit,
  staff: Staff,
): Promise<boolean> {
  if (recordOf(deposit) === "none") return false;
  await importStatement(world, staff);
  const route = `POST ${BASE}/credits`;
  const reply = await world.site.send(staff, route, { ids: [deposit.id] }, `lines-${world.step}`);
  const [result] = world.judge<Results>(staff, route, reply, {}).list;
  const refusal = refusalOf(deposit, staff);
  if (!refusal) creditByHand(world.model, deposit, staff);
  const found = result?.status ?? result?.refusal?.errorCode;
  expectSame("A credit from a statement", refusal ?? deposit.status, found);
  return !refusal;
}
