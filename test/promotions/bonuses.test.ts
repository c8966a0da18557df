import fc from "fast-check";
import sharp from "sharp";
import { describe, expect, test } from "vitest";
import { pesos } from "#maths/money";
import { siteForSuite } from "#test/site";
import { newStaff } from "#test/staff";
import { gameOf, order, reachDraw } from "../lottery/support.ts";
import { act, draft, join, ON_DICE, publish, rewardsOf, walletOf } from "./support.ts";

const DAY = 86_400_000;
const gift = { trigger: "join", reward: "amount", amount: "20", turnover: 2, weights: ON_DICE };

describe.each(["postgres", "embedded"])("on %s", async (engine) => {
  const site = await siteForSuite({ engine });
  const staff = await newStaff(site, "marketing");

  test("a first deposit is matched on the terms of joining, and becomes cash only after its turnover", async () => {
    const terms = { percent: 50, amount: "40", turnover: 2, weights: ON_DICE, maxStake: "20" };
    const id = await publish(staff, terms);
    const player = await site.newPlayer();
    expect((await join(player, id)).value.status).toBe("joined");
    await staff.value(
      "PUT /admin/api/promotions",
      draft({ ...terms, turnover: 10 }, { id, version: 1 }),
    );
    expect((await join(await site.newPlayer(), id)).errorCode).toBe("promotion_changed");

    await player.deposit("1000");
    const [bonus] = await rewardsOf(site, player);
    expect(bonus).toMatchObject({ status: "process", amount: "40.00", turnoverLeft: "80.00" });
    expect(await player.rollDice("20.01")).toMatchObject({
      errorCode: "stake_above_bonus_limit",
      data: { link: "/m/rewardCenter" },
    });
    await player.rollDice("20", undefined, { under: 90 });
    for (let round = 0; round < 3; round += 1) await player.rollDice("20");
    expect((await rewardsOf(site, player))[0].turnoverLeft).toBe("20.00");
    expect((await act(player, "claim", bonus)).errorCode).toBe("reward_not_ready");

    await player.rollDice("20");
    expect((await rewardsOf(site, player))[0]).toMatchObject({
      status: "issued",
      payable: "40.00",
    });
    const before = await walletOf(player);
    const claims = await Promise.all([1, 2, 3].map(() => act(player, "claim", bonus)));
    expect(claims.filter((claim) => claim.success)).toHaveLength(1);
    expect(await walletOf(player)).toMatchObject({ bonus: "0.00", sumBalance: before.sumBalance });
    expect((await staff.value("GET /admin/api/promotions")).list[0]).toMatchObject({
      members: 1,
      claimed: 1,
      cost: "40.00",
    });
    expect(await site.ledgerProblems()).toEqual([]);
  });
});

describe("rewards", async () => {
  const site = await siteForSuite();
  site.clock.set("2027-03-01T04:00:01Z");
  const staff = await newStaff(site, "marketing");

  test("free spins need no balance, win bonus money, and are not turnover", async () => {
    const id = await publish(staff, {
      ...gift,
      reward: "spins",
      spins: 2,
      amount: "1",
      gameId: "ember-dragon",
    });
    const player = await site.newPlayer();
    await join(player, id);
    const spin = (stake: string) =>
      player.call("POST /wps/game/play", { gameId: "ember-dragon", stake, bet: {} });
    expect((await spin("2")).errorCode).toBe("insufficient_balance");
    const first = await spin("1");
    site.clock.advance(2_500);
    const second = await spin("1");

    const wallet = await walletOf(player);
    expect([wallet.cash, pesos(wallet.bonus)]).toEqual([
      "0.00",
      pesos(first.value.payout) + pesos(second.value.payout),
    ]);
    expect((await rewardsOf(site, player))[0]).toMatchObject({
      spinsLeft: 0,
      turnoverLeft: "4.00",
    });
  });

  test("one bonus runs at a time, and a bet that outlives its bonus forfeits that share", async () => {
    const [first, second] = [
      await publish(staff, gift),
      await publish(staff, { ...gift, amount: "5" }),
    ];
    const player = await site.newPlayer();
    const { value: running } = await join(player, first);
    expect((await join(player, second)).value.isQueued).toBe(true);
    const game = await gameOf(site, "five-1m");
    await order(player, game, [
      ["size", "big", "5"],
      ["size", "small", "5"],
    ]);

    expect((await act(await site.newPlayer(), "forfeit", running)).status).toBe(404);
    expect((await act(player, "forfeit", running)).value).toMatchObject({
      status: "closed",
      ending: "forfeited",
    });
    await reachDraw(site, game);
    expect(await walletOf(player)).toMatchObject({ cash: "0.00", bonus: "5.00" });
    expect((await join(player, first)).errorCode).toBe("promotion_used_up");
    expect(await site.ledgerProblems()).toEqual([]);
  });

  test("in any order of bets, claims and forfeits, no bonus becomes cash before its turnover", async () => {
    const id = await publish(staff, {
      ...gift,
      turnover: 1,
      maxConversion: "25",
      timesPerMember: 100,
    });
    const moves = fc.array(fc.constantFrom("join", "bet", "bet", "bet", "claim", "forfeit"), {
      minLength: 8,
      maxLength: 14,
    });
    async function endTwice(player, move: string, mostGained: string) {
      const [reward = { id: "0" }] = await rewardsOf(site, player);
      const before = await walletOf(player);
      const replies = await Promise.all([act(player, move, reward), act(player, move, reward)]);
      const gained = pesos((await walletOf(player)).cash) - pesos(before.cash);
      expect(replies.filter((reply) => reply.success).length).toBeLessThanOrEqual(1);
      expect(gained).toBeLessThanOrEqual(pesos(mostGained));
    }
    const property = fc.asyncProperty(moves, async (sequence) => {
      const player = await site.newPlayer();
      let staked = 0;
      const steps = {
        async join() {
          if ((await join(player, id)).success) staked = 0;
        },
        async bet() {
          if ((await player.rollDice("8")).success) staked += 8;
        },
        claim: () => endTwice(player, "claim", staked >= 20 ? "25" : "0"),
        forfeit: () => endTwice(player, "forfeit", "0"),
      };
      for (const move of ["join", ...sequence]) await steps[move]();
    });
    await fc.assert(property, { seed: 8, numRuns: 6 });
    expect(await site.ledgerProblems()).toEqual([]);
  });

  test("a code is read as typed, and is not listed", async () => {
    const id = await publish(staff, { ...gift, trigger: "code" }, { code: "pasko-26" });
    const player = await site.newPlayer();
    expect(
      (await player.value("GET /wps/relay/promotions")).list.map((offer) => offer.id),
    ).not.toContain(id);
    expect((await join(player, id)).status).toBe(404);
    expect((await player.value("GET /wps/relay/promotions/code?code=%20Pasko%2026")).id).toBe(id);
    expect((await join(player, id, { code: "pasko26" })).value.status).toBe("process");
  });

  test("an application takes 140 emoji and three pictures, refuses more, and waits for staff", async () => {
    const id = await publish(staff, { ...gift, trigger: "application", turnover: 0 });
    const player = await site.newPlayer();
    const upload = async (body: Uint8Array) => {
      const headers = {
        authorization: `Bearer ${player.session.token}`,
        "content-type": "image/jpeg",
      };
      return (
        await fetch(`${site.url}/wps/relay/promotions/pictures`, { method: "POST", headers, body })
      ).json();
    };
    const photo = await sharp({ create: { width: 9, height: 9, channels: 3, background: "red" } })
      .jpeg()
      .toBuffer();
    const large = Buffer.concat([photo], 5 * 1024 * 1024);
    const pictureIds = (await Promise.all([large, large, large].map(upload))).map(
      (reply) => reply.value.pictureId,
    );
    const comment = "👩‍👩‍👧".repeat(140);

    expect((await upload(Buffer.from("%PDF-1.7"))).errorCode).toBe("application_picture_type");
    expect((await join(player, id, { comment: `${comment}!` })).errorCode).toBe("comment_too_long");
    expect((await join(player, id, { comment, pictureIds: [...pictureIds, "1"] })).field).toBe(
      "pictureIds",
    );
    expect((await join(await site.newPlayer(), id, { comment, pictureIds })).errorCode).toBe(
      "application_picture_lost",
    );
    const { value: rejected } = await join(player, id, { comment, pictureIds });
    expect((await staff.value("GET /admin/api/rewards?status=applying")).list).toMatchObject([
      { comment, pictureIds: { length: 3 } },
    ]);

    const decide = ({ id }, isApproved: boolean) =>
      staff.call(`POST /admin/api/rewards/${id}/decision`, { isApproved, reason: "Blurred" });
    await decide(rejected, false);
    expect((await decide(rejected, true)).errorCode).toBe("reward_decided");
    expect(await rewardsOf(site, player, "ended")).toMatchObject([
      { status: "rejected", note: "Blurred" },
    ]);
    const { value: approved } = await join(player, id, { comment: "Again" });
    await decide(approved, true);
    await act(player, "claim", approved);
    expect((await walletOf(player)).cash).toBe("20.00");
  });

  test("a break ends waiting offers, and hides and refuses new ones", async () => {
    const [waiting, other] = [await publish(staff), await publish(staff, gift)];
    const player = await site.newPlayer();
    await join(player, waiting);
    await player.value("POST /wps/member/exclusion", { months: 6 });
    expect(await rewardsOf(site, player, "ended")).toMatchObject([
      { status: "closed", ending: "on_break" },
    ]);
    expect((await player.value("GET /wps/relay/promotions")).list).toEqual([]);
    expect((await join(player, other)).errorCode).toBe("promotion_on_break");
  });

  test("a cashback period cannot be started afresh by giving it up", async () => {
    const cashback = await publish(staff, { trigger: "cashback", percent: 10, timesPerMember: 9 });
    const player = await site.newPlayer();
    await act(player, "forfeit", (await join(player, cashback)).value);
    expect((await join(player, cashback)).errorCode).toBe("cashback_given_up");
  });

  test.each([
    [{ turnover: 11 }, "terms.turnover"],
    [{ trigger: "check_in" }, "terms.reward"],
    [{ weights: { ...ON_DICE, slots: 0, fishing: 0, arcade: 0 } }, "terms.weights.slots"],
    [{ maxConversion: "499" }, "terms.maxConversion"],
    [{ reward: "spins", gameId: "dice", amount: "1" }, "terms.gameId"],
    [{ minVipLevel: 9 }, "terms.minVipLevel"],
    [{ trigger: "code", reward: "amount" }, "code"],
  ])("the terms %j are refused at %s", async (terms, field) => {
    expect(await staff.call("PUT /admin/api/promotions", draft(terms))).toMatchObject({
      success: false,
      field,
    });
  });

  test("a mistyped amount is named in words, and is ignored where it does not apply", async () => {
    const save = (terms) =>
      staff.call("PUT /admin/api/promotions", draft(terms, { enabled: false }));
    expect(await save({ minDeposit: "0" })).toMatchObject({
      field: "terms.minDeposit",
      message: "The minimum deposit must be more than zero.",
    });
    const cash = { trigger: "join", reward: "amount", turnover: 0 };
    expect((await save({ ...cash, minDeposit: "", maxStake: "none" })).success).toBe(true);
  });

  test("a check-in works once a Manila day, a bonus expires, and cashback pays once on the net loss", async () => {
    const checkIn = await publish(staff, {
      ...gift,
      trigger: "check_in",
      turnover: 0,
      timesPerMember: 9,
      validDays: 30,
    });
    const cashback = await publish(staff, {
      trigger: "cashback",
      percent: 10,
      turnover: 0,
      validDays: 1,
    });
    const bonus = await publish(staff, { ...gift, validDays: 1 });
    site.clock.set("2027-03-01T15:58:01Z");
    const player = await site.newPlayer({ deposit: "1000" });
    await join(player, cashback);
    const game = await gameOf(site, "five-1m");
    await order(player, game, [
      ["size", "big", "500"],
      ["size", "small", "500"],
    ]);
    await reachDraw(site, game);
    await site.platform.outbox.drain();
    await join(player, bonus);

    site.clock.set("2027-03-01T15:59:59Z");
    const tries = await Promise.all([1, 2, 3].map(() => join(player, checkIn)));
    expect(tries.map((reply) => reply.errorCode).sort()).toEqual([
      "checked_in_today",
      "checked_in_today",
      undefined,
    ]);
    site.clock.advance(1_000);
    expect((await join(player, checkIn)).success).toBe(true);

    site.clock.advance(DAY);
    await Promise.all([1, 2].map(() => site.platform.jobs.runNow("update-rewards")));
    const rewards = site.db
      .selectFrom("rewards")
      .select(["status", "amount", "ending"])
      .orderBy("id");
    expect(
      (await rewards.where("memberId", "=", await site.memberIdOf(player)).execute()).slice(0, 2),
    ).toEqual([
      { status: "issued", amount: pesos("8"), ending: null },
      { status: "closed", amount: pesos("20"), ending: "expired" },
    ]);
    expect(await site.ledgerProblems()).toEqual([]);
  });
});
