import { sql } from "kysely";
import type { EventData, EventType } from "#contract/admin/business-events";
import type { Events } from "#contract/events";
import { toDecimal } from "#maths/money";
import { isRealAccount, type Member, readMember } from "#modules/people/members";
import { readBreak } from "#modules/people/protection";
import { column, type Tx } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { appendEvents, appendRounds, type NewEvent } from "./store.ts";

/** Writes the feed from the outbox, in the transaction that takes each event from it, and so once. */
export function followBusiness({ outbox, clock }: Platform): void {
  function follow<Name extends keyof Events>(
    name: Name,
    describe: (tx: Tx, payload: Events[Name]) => Promise<NewEvent[]>,
  ): void {
    outbox.consume(name, async (tx, payloads) => {
      const events: NewEvent[] = [];
      for (const payload of payloads) events.push(...(await describe(tx, payload)));
      await appendEvents(tx, events);
    });
  }

  follow("wallet.opened", async (tx, { memberId }) => {
    const member = await readMember(tx, BigInt(memberId));
    return about(member, "player.registered", member.createdAt, {});
  });
  follow("identity.decided", async (tx, { memberId, isVerified }) =>
    about(await readMember(tx, BigInt(memberId)), "identity.decided", clock.now(), { isVerified }),
  );
  follow("member.excluded", (tx, { memberId }) => describeStop(tx, BigInt(memberId), clock.now()));
  follow("deposit.paid", (tx, { depositId, at }) =>
    describePayment(tx, "deposit.paid", depositId, at),
  );
  follow("withdrawal.requested", (tx, { withdrawalId }) =>
    describePayment(tx, "withdrawal.requested", withdrawalId),
  );
  follow("withdrawal.ended", (tx, { withdrawalId, outcome, at }) =>
    describePayment(tx, `withdrawal.${outcome}`, withdrawalId, at),
  );
  follow("hand.ended", describeHand);
  for (const move of ["settled", "reversed"] as const) {
    outbox.consume(`rounds.${move}`, (tx, batches) =>
      appendRounds(tx, `play.${move}`, column(batches, "roundIds").flat()),
    );
  }
}

function about(
  { publicId, type: memberType }: Pick<Member, "publicId" | "type">,
  type: EventType,
  at: Date,
  facts: Omit<EventData, "playerId">,
): NewEvent[] {
  return isRealAccount(memberType) ? [{ type, at, data: { playerId: publicId, ...facts } }] : [];
}

async function describeStop(tx: Tx, memberId: bigint, now: Date): Promise<NewEvent[]> {
  const member = await readMember(tx, memberId);
  if (member.status === "closed")
    return about(member, "player.excluded", now, { kind: "closure", until: null });
  const running = await readBreak(tx, memberId, now);
  if (!running) return [];
  const facts = { kind: running.kind, until: running.until.toISOString() };
  return about(member, "player.excluded", now, facts);
}

async function describePayment(
  tx: Tx,
  type: EventType,
  publicId: string,
  at?: string,
): Promise<NewEvent[]> {
  const isDeposit = type === "deposit.paid";
  const { memberId, amount, fee, createdAt } = await tx
    .selectFrom(isDeposit ? "deposits" : "withdrawals")
    .select(["memberId", "amount", "fee", "createdAt"])
    .where("publicId", "=", publicId)
    .executeTakeFirstOrThrow();
  const { publicId: playerId } = await readMember(tx, memberId);
  const id = isDeposit ? { depositId: publicId } : { withdrawalId: publicId };
  const data = { playerId, ...id, amount: toDecimal(amount), fee: toDecimal(fee) };
  return [{ type, at: at ? new Date(at) : createdAt, data }];
}

async function describeHand(tx: Tx, hand: Events["hand.ended"]): Promise<NewEvent[]> {
  const members = await tx
    .selectFrom("members")
    .select(["id", "publicId", "type"])
    .where(sql<boolean>`id = any(${column(hand.players, "memberId")}::bigint[])`)
    .execute();
  return hand.players.flatMap(({ memberId, wagered, won }) => {
    const member = members.find(({ id }) => String(id) === memberId);
    const [stake, payout] = [wagered, won].map((units) => toDecimal(BigInt(units)));
    const facts = { roundId: null, gameId: hand.gameId, stake, payout };
    return member ? about(member, "play.settled", new Date(hand.at), facts) : [];
  });
}
