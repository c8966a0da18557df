import { type RawBuilder, sql } from "kysely";
import type { ContractKind, ContractTerms } from "#contract/commissions";
import { type Author, recordChange } from "#modules/base/audit";
import { type Member, MemberType, readMember, tellMember } from "#modules/people/members";
import { HOUR, shifted } from "#platform/clock";
import type { Tx } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { isRefusal, type Refusal } from "#platform/refusal";
import { checkTerms, checkWithin } from "./check-terms.ts";
import { checkAgentCeiling } from "./rates.ts";
import { refuse } from "./refusals.ts";
import { endOfPeriod, startOfHour } from "./rules.ts";
import { type StoredContract, TOPIC } from "./store.ts";
import { changeTree, findAgent, findSubAgent } from "./tree.ts";

/** An agent by its id, or staff on behalf of the house. */
type Payer = bigint | Author;

interface Offer {
  username: string;
  terms: ContractTerms;
}

function idOf(payer: Payer): bigint | null {
  return typeof payer === "bigint" ? payer : null;
}

function endsAfter(moment: Date): RawBuilder<boolean> {
  return sql`status = 'accepted' and (ends_at is null or ends_at > greatest(starts_at, ${moment}))`;
}

/** The versions that run now or will, oldest first. */
function acceptedVersions(
  tx: Tx,
  agentId: bigint,
  kind: ContractKind,
  now: Date,
): Promise<StoredContract[]> {
  return tx
    .selectFrom("agentContracts")
    .selectAll()
    .where("agentId", "=", agentId)
    .where("kind", "=", kind)
    .where(endsAfter(now))
    .orderBy("id")
    .execute();
}

function findContract(tx: Tx, id: string): Promise<StoredContract | undefined> {
  return tx
    .selectFrom("agentContracts")
    .selectAll()
    .where("id", "=", BigInt(id))
    .executeTakeFirst();
}

async function tellParties(platform: Platform, tx: Tx, contract: StoredContract): Promise<null> {
  await tellMember(platform, tx, contract.agentId, TOPIC);
  if (contract.payerId) await tellMember(platform, tx, contract.payerId, TOPIC);
  return null;
}

export function offerContract(
  platform: Platform,
  payer: Payer,
  offer: Offer,
): Promise<{ id: string } | Refusal> {
  const now = platform.clock.now();
  return changeTree(platform, async (tx) => {
    const agent =
      typeof payer === "bigint"
        ? await admitSubAgent(tx, payer, offer, now)
        : await admitTopAgent(tx, offer);
    if (isRefusal(agent)) return agent;
    const contract = await insertOffer(tx, agent.id, idOf(payer), offer.terms, now);
    if (typeof payer !== "bigint") {
      const subject = `player:${agent.username}`;
      await recordChange(tx, payer, { action: "contract.offer", subject, after: offer.terms });
    }
    await tellParties(platform, tx, contract);
    return (await checkAgentCeiling(platform, tx, agent.id)) ?? { id: String(contract.id) };
  });
}

async function admitTopAgent(tx: Tx, { username, terms }: Offer): Promise<Member | Refusal> {
  const agent = await findAgent(tx, username);
  if (isRefusal(agent)) return agent;
  if (agent.type !== MemberType.topAgent)
    return refuse("not_a_top_agent", { name: agent.username });
  return checkTerms(terms) ?? agent;
}

async function admitSubAgent(
  tx: Tx,
  payerId: bigint,
  { username, terms }: Offer,
  now: Date,
): Promise<Member | Refusal> {
  const agent = await findSubAgent(tx, payerId, username);
  if (isRefusal(agent)) return agent;
  const own = (await acceptedVersions(tx, payerId, terms.kind, now)).at(-1);
  if (!own) return refuse("contract_needs_own");
  return checkTerms(terms) ?? checkWithin(terms, own.terms) ?? agent;
}

async function insertOffer(
  tx: Tx,
  agentId: bigint,
  payerId: bigint | null,
  terms: ContractTerms,
  offeredAt: Date,
): Promise<StoredContract> {
  const { kind } = terms;
  const earlier = sql<boolean>`agent_id = ${agentId} and kind = ${kind}`;
  await tx
    .updateTable("agentContracts")
    .set({ status: "replaced" })
    .where(earlier)
    .where("status", "=", "offered")
    .execute();
  const version = sql<number>`(select count(*) + 1 from agent_contracts where ${earlier})`;
  return tx
    .insertInto("agentContracts")
    .values({
      agentId,
      payerId,
      kind,
      version,
      terms: JSON.stringify(terms),
      status: "offered",
      offeredAt,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
}

export function answerOffer(
  platform: Platform,
  agentId: bigint,
  { contractId, isAccepted }: { contractId: string; isAccepted: boolean },
): Promise<null | Refusal> {
  return changeTree(platform, async (tx) => {
    const contract = await findContract(tx, contractId);
    if (contract?.agentId !== agentId) return refuse("contract_not_found");
    const status = isAccepted ? "accepted" : "rejected";
    if (contract.status === status) return null;
    if (contract.status === "replaced") return refuse("contract_changed");
    if (contract.status !== "offered") return refuse("contract_closed");

    const startsAt = isAccepted ? await endAfterThisPeriod(platform, tx, contract) : null;
    await tx
      .updateTable("agentContracts")
      .set({ status, startsAt, settledUntil: startsAt })
      .where("id", "=", contract.id)
      .execute();
    return tellParties(platform, tx, contract);
  });
}

/** Ends every accepted version of this contract with the period that is running, and gives that moment. */
async function endAfterThisPeriod(
  { clock, config }: Platform,
  tx: Tx,
  { agentId, kind, terms }: StoredContract,
): Promise<Date> {
  const now = clock.now();
  const versions = await acceptedVersions(tx, agentId, kind, now);
  const running = versions.find(({ startsAt }) => startsAt !== null && startsAt <= now);
  const moment = endOfPeriod(running?.terms ?? terms, now, config.timeZone);
  await endAt(tx, sql`agent_id = ${agentId} and kind = ${kind}`, moment);
  return moment;
}

/** A version that would start later ends as it starts. */
async function endAt(tx: Tx, which: RawBuilder<unknown>, moment: Date): Promise<void> {
  await sql`
    update agent_contracts set ends_at = greatest(starts_at, ${moment})
    where ${which} and ${endsAfter(moment)}`.execute(tx);
}

export function endContract(
  platform: Platform,
  payer: Payer,
  { contractId, reason }: { contractId: string; reason?: string },
): Promise<null | Refusal> {
  return changeTree(platform, async (tx) => {
    const contract = await findContract(tx, contractId);
    if (contract?.payerId !== idOf(payer)) return refuse("contract_not_found");
    const { id, agentId, kind, version, status, endsAt } = contract;
    if (status === "offered") await withdrawOffers(tx, sql`id = ${id}`);
    else if (status === "accepted" && !endsAt) await endAfterThisPeriod(platform, tx, contract);
    else return refuse("contract_closed");

    if (typeof payer !== "bigint") {
      const subject = `player:${(await readMember(tx, agentId)).username}`;
      const before = { kind, version, status };
      await recordChange(tx, payer, { action: "contract.end", subject, before, reason });
    }
    return tellParties(platform, tx, contract);
  });
}

async function withdrawOffers(tx: Tx, which: RawBuilder<unknown>): Promise<void> {
  await sql`update agent_contracts set status = 'withdrawn' where ${which} and status = 'offered'`.execute(
    tx,
  );
}

/** The old upline pays for the team only until the end of this hour. */
export async function endContractsOnMove(
  platform: Platform,
  tx: Tx,
  agentId: bigint,
): Promise<void> {
  const thisHour = startOfHour(platform.clock.now(), platform.config.timeZone);
  await withdrawOffers(tx, sql`agent_id = ${agentId}`);
  await endAt(tx, sql`agent_id = ${agentId}`, shifted(thisHour, HOUR));
  await tellMember(platform, tx, agentId, TOPIC);
}
