import type { Money } from "#maths/money";
import type { Refusal } from "#platform/refusal";
import type { Books } from "./books.ts";
import { refuse } from "./refusals.ts";
import type { Line } from "./rules.ts";

export interface Hold {
  reference: string;
  memberId: bigint;
  amount: Money;
}

/** Sets cash aside, as a withdrawal does, until it is known whether the money has left. */
export async function placeHold(books: Books, hold: Hold): Promise<Refusal | undefined> {
  const { reference, memberId, amount } = hold;
  const lines: Line[] = [
    { account: "cash", memberId, amount: -amount },
    { account: "held", memberId, amount },
  ];
  const refusal = books.post({ kind: "hold", reference, lines });
  if (refusal) return refusal;
  await books.tx
    .insertInto("holds")
    .values({ reference, memberId, amount, state: "open" })
    .execute();
  return undefined;
}

/** Ends a hold, once: settled money has left the site, but for the fee, and released money returns to cash. */
export async function closeHold(
  books: Books,
  reference: string,
  state: "settled" | "released",
  fee = 0n,
): Promise<Refusal | undefined> {
  const hold = await books.tx
    .updateTable("holds")
    .set({ state })
    .where("reference", "=", reference)
    .where("state", "=", "open")
    .returning(["memberId", "amount"])
    .executeTakeFirst();
  if (!hold) return refuse("hold_closed");

  const { memberId, amount } = hold;
  const paidOut: Line[] = [
    { account: "payments", amount: amount - fee },
    { account: "fees", amount: fee },
  ];
  const destinations: Line[] =
    state === "settled" ? paidOut : [{ account: "cash", memberId, amount }];
  const lines: Line[] = [{ account: "held", memberId, amount: -amount }, ...destinations];
  books.postCovered({ kind: `hold_${state}`, reference, lines });
  return undefined;
}
