import { randomUUID } from "node:crypto";
import { pesos, toDecimal } from "#maths/money";
import { moveMoney, readWallet, retryOf, verifyLedger } from "#modules/base/ledger";
import { placeBet, roundsAudit } from "#modules/betting/wagers";

export function credit(memberId, amount, account = "cash", source = "payments") {
  const lines = [
    { account: source, amount: -amount },
    { account, memberId, amount },
  ];
  return { kind: "deposit", reference: "test", lines };
}

export function correction(memberId, amount) {
  const transfer = credit(memberId, amount, "cash", "adjustments");
  return { ...transfer, kind: "correction", reason: "Chargeback", author: "cashier" };
}

/** Pays what the bet asks for, or leaves the bet open when it names no payout. */
const scriptedProduct = {
  name: "scripted",
  load: async () => ({
    decide: ({ details: { payout, fairness } }) => ({
      bet: {},
      fairness,
      result: payout === undefined ? undefined : { outcome: null, payout: pesos(payout) },
    }),
    write: async () => undefined,
  }),
};

/** Drives a site's ledger and wagers through the calls that other modules use. */
export function booksOf(site) {
  function move(memberIds, operate, key = randomUUID(), fields = []) {
    const retry = retryOf("test", key, "move", fields);
    const answer = async (books) => (await operate(books)) ?? { receipt: randomUUID() };
    return moveMoney(site.platform, { memberIds, retry }, answer);
  }

  return {
    move,
    /** Without the cashier's checks, since these books pay in and out behind its back. */
    problems: async () => (await verifyLedger(site.db, [roundsAudit])).problems,
    post: (memberIds, transfer, key?, fields?) =>
      move(memberIds, (books) => books.post(transfer), key, fields),
    async newMember(cash) {
      const memberId = await site.memberIdOf(await site.newPlayer());
      await move([memberId], (books) => books.post(credit(memberId, pesos(cash))));
      return memberId;
    },
    async balancesOf(memberId) {
      const wallet = await readWallet(site.db, memberId);
      const accounts = ["cash", "bonus", "held", "debt"];
      return Object.fromEntries(accounts.map((account) => [account, toDecimal(wallet[account])]));
    },
    bet(memberId, stake, details = {}, key = randomUUID()) {
      return placeBet(site.platform, scriptedProduct, {
        bettor: { memberId, sessionId: null },
        gameId: "dice",
        stake: pesos(stake),
        retry: retryOf(`member:${memberId}`, key, "bet", [stake]),
        details,
      });
    },
  };
}
