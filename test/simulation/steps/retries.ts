import { madeAt, stepKind } from "../step.ts";
import { expectSame, nameOf } from "../world.ts";

/** A deposit or a ticket is shown as it now stands, but these never change. */
function figuresOf(reply: unknown): unknown[] {
  const { id, ticketId, roundId, amount, fee, stake, sumBalance } = reply as Record<
    string,
    unknown
  >;
  return [id ?? ticketId ?? roundId, amount, fee, stake, sumBalance];
}

/** Sends an earlier step's call again with its retry key, whatever has happened since. */
export const repeatCall = stepKind({
  weight: 11,
  choose: (dice, { keyedCalls }) => ({
    // A buy-in is answered with the table as it now stands.
    call: dice.pick(keyedCalls.filter(({ route }) => !route.includes("poker"))).step,
    isAltered: dice.chance(30),
  }),
  async take(world, { isAltered, ...choices }) {
    const { caller, route, body, key, value } = madeAt(world.model.keyedCalls, choices.call);
    const field = isAltered && ["amount", "stake"].find((name) => name in body);
    const reply = await world.site.send(
      nameOf(caller),
      route,
      field ? { ...body, [field]: "123.45" } : body,
      key,
    );
    // A closed account may be told what became of a bet, though it can place no other.
    const isTold =
      typeof caller !== "string" &&
      caller.isClosed &&
      reply.errorCode !== "account_closed" &&
      caller.login !== undefined;
    const again = world.judge(isTold ? "visitor" : caller, route, reply, {
      retry_key_reused: !!field,
    });
    expectSame("The reply to a repeated call", figuresOf(value), figuresOf(again));
  },
});
