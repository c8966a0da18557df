import { randomUUID } from "node:crypto";
import { CALLBACK_TOKEN } from "../../cashier/fake-xendit.ts";
import { PAYMENT_PASSWORD } from "../../cashier/support.ts";
import { hubSignature } from "../../vendors/fake-hub88.ts";

/**
 * One kind of traffic for each product. Each writes down, in whole pesos, what the site
 * acknowledged: `tally` has the sums, and `rounds` the payout of each instant round.
 */
export function createTraffic({ insist }, { xendit, match, tableId, agent, downline }, random) {
  const tally: Record<string, number> = {};
  const rounds = new Map<string, string>();
  const count = (name: string, pesos: number) => {
    tally[name] = (tally[name] ?? 0) + pesos;
  };
  const upTo = (most: number) => 1 + Math.floor(random() * most);

  async function call(player, route: string, body?: unknown) {
    const headers = {
      authorization: `Bearer ${player.session.token}`,
      "idempotency-key": randomUUID(),
    };
    return (await insist(route, headers, JSON.stringify(body))).value;
  }

  async function stake(player, gameId: string, pesos: number, route: string, body: object) {
    const receipt = await call(player, route, body);
    if (receipt) count(gameId, pesos);
    return receipt;
  }

  function play(player, gameId: string, pesos: number, bet?: object) {
    return stake(player, gameId, pesos, "POST /wps/game/play", { gameId, stake: `${pesos}`, bet });
  }

  const instant = (gameId: string, bet?: object) => async (player) => {
    const receipt = await play(player, gameId, 10, bet);
    if (receipt) rounds.set(receipt.roundId, receipt.payout);
  };

  /** The news comes twice at once, and the report that it is still pending comes after it. */
  async function callBack(event: string, record) {
    const send = (data) =>
      insist(
        "POST /payments/xendit/callback",
        { "x-callback-token": CALLBACK_TOKEN },
        JSON.stringify({ event, data }),
      );
    const stale = { ...record };
    record.status = "SUCCEEDED";
    await Promise.all([send(record), send(record)]);
    await send(stale);
  }

  /** Hub88's status for an outage is also its status for a refusal, so only success is definite. */
  async function vendorCall({ vendor }, kind: string, fields: object, { mayFail = false } = {}) {
    const body = JSON.stringify(vendor.fieldsOf({ transaction_uuid: randomUUID(), ...fields }));
    const headers = { "x-hub88-signature": hubSignature(body) };
    const isDefinite = ({ status }) => mayFail || status === "RS_OK";
    const send = () => insist(`POST /vendors/hub88/transaction/${kind}`, headers, body, isDefinite);
    await Promise.all([send(), send()]);
  }

  const kinds = {
    dice: instant("dice", { over: 50 }),
    slot: instant("mayon-fire"),
    fishing: instant("coral-cannon", { fish: "shark" }),
    async mines(player) {
      const round = await play(player, "mines", 10, { mines: 3 });
      const { roundId } = round ?? {};
      await call(player, "POST /wps/game/move", { roundId, step: 0, move: { tile: upTo(24) } });
      await call(player, "POST /wps/game/move", { roundId, step: 1, move: { cashOut: true } });
    },
    async tables(player) {
      for (const [gameId, spot] of [
        ["baccarat", "banker"],
        ["roulette", "red"],
        ["rush-bingo", "card"],
      ]) {
        const { current } = await call(player, `GET /wps/tables/view?gameId=${gameId}`);
        const order = { gameId, round: current.round, chips: [{ spot, stake: "10" }] };
        await stake(player, gameId, 10, "POST /wps/tables/bets", order);
      }
    },
    async lottery(player) {
      const { games } = await call(player, "GET /lgw/games");
      const { gameId, issue } = games.find((game) => game.gameId === "five-5m");
      const lines = [{ play: "size", pick: "big", stake: "10" }];
      await stake(player, gameId, 10, "POST /lgw/orders", { gameId, issue, lines });
    },
    sports: (player) =>
      stake(player, "sports-football", 20, "POST /wps/sports/bets", {
        stake: "20",
        legs: [match.legs["winner home"]],
      }),
    async poker(player) {
      const { myPosition, hand, choices } = await call(
        player,
        `GET /wps/poker/view?tableId=${tableId}`,
      );
      if (myPosition === null) {
        await stake(player, "holdem", 100, "POST /wps/poker/buyIn", { tableId, amount: "100" });
      } else if (choices) {
        const kind = choices.toCall === "0.00" ? "check" : "call";
        await call(player, "POST /wps/poker/move", {
          tableId,
          handId: hand.id,
          step: hand.step,
          kind,
        });
      }
    },
    async vendor(player) {
      const id = randomUUID();
      const ofBet = { round: id, reference_transaction_uuid: id, round_closed: true };
      const fields = { transaction_uuid: id, round: id, amount: 1_000_000 };
      const bet = () => vendorCall(player, "bet", fields);
      const lateBet = () => vendorCall(player, "bet", fields, { mayFail: true });
      const rollBack = () => vendorCall(player, "rollback", ofBet);
      const win = () => vendorCall(player, "win", { ...ofBet, amount: 500_000 });
      const steps = [
        [bet, win],
        [bet, win],
        [bet, rollBack],
        [rollBack, lateBet],
      ][upTo(4) - 1];
      for (const step of steps) await step();
      if (steps.includes(win)) count("hub88-alpha", 10);
    },
    async deposit(player) {
      const pesos = 100 + upTo(50);
      const deposit = await call(player, "POST /wps/relay/deposits", {
        method: "gcash",
        amount: `${pesos}`,
      });
      if (!deposit?.payUrl) return;
      await callBack("payment.capture", xendit.requests.get(deposit.payUrl.split("/").at(-1)));
      count("deposits", pesos);
    },
    async withdrawal(_player, staff) {
      const request = {
        accountId: agent.accountId,
        amount: "100",
        paymentPassword: PAYMENT_PASSWORD,
      };
      const withdrawal = await call(agent, "POST /wps/transaction/withdraw", request);
      if (!withdrawal) return;
      count("withdrawals", 100);
      const headers = { cookie: staff.cookie, "idempotency-key": randomUUID() };
      await insist(
        `POST /admin/api/withdrawals/${withdrawal.id}/actions`,
        headers,
        '{"action":"approve"}',
      );
      const payout = xendit.payouts.get(withdrawal.id);
      if (payout) await callBack("payout.succeeded", payout);
    },
    async transfer() {
      const request = {
        username: downline.username,
        amount: "100",
        paymentPassword: PAYMENT_PASSWORD,
      };
      if (await call(agent, "POST /wps/agent/transferDownline", request)) count("transfers", 100);
    },
  };
  return { kinds: Object.values(kinds), tally, rounds, call };
}
