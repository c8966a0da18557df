import { createHash } from "node:crypto";
import { describe, expect, test } from "vitest";
import { completeDueDraws } from "#modules/products/lottery";
import { playerOf } from "#test/client";
import { siteForSuite } from "#test/site";
import { newStaff } from "#test/staff";
import { runCommand } from "../../scripts/built-command.ts";
import { changeRules, decide, drawOf, gameOf, order, reachDraw, ticketsOf } from "./support.ts";

const sha256 = (text: string) => createHash("sha256").update(text).digest("hex");

describe.each(["postgres", "embedded"])("on %s", async (engine) => {
  const site = await siteForSuite({ engine });
  site.clock.set("2027-03-01T04:00:01Z");

  test("a ticket is paid on numbers that anyone can recompute from the revealed seeds", async () => {
    const player = await site.newPlayer({ deposit: "100" });
    const game = await gameOf(site, "five-1m");
    const { value: bought } = await order(player, game, [
      ["size", "Big", "10"],
      ["size", "small", "₱10.00"],
    ]);
    expect(bought).toMatchObject({ status: "open", stake: "20.00", sumBalance: "80.00" });
    expect(bought.draw).toMatchObject({ serverSeedHash: game.serverSeedHash, serverSeed: null });
    const betsPath = `${site.url}/lgw/draws/bets?gameId=five-1m&issue=${game.issue}`;
    expect((await fetch(betsPath)).status).toBe(409);

    await reachDraw(site, game);
    const [{ draw, lines, payout }] = await ticketsOf(player);
    const isBig = Number(draw.numbers[0][4]) >= 5;
    expect(lines.map((line) => line.payout)).toEqual(isBig ? ["18.40", "0.00"] : ["0.00", "18.40"]);
    expect([payout, await player.balance()]).toEqual(["18.40", "98.40"]);
    expect(sha256(draw.serverSeed)).toBe(game.serverSeedHash);
    expect(await (await fetch(betsPath)).text()).toBe(bought.ticketId);
    expect(draw.clientSeed).toBe(sha256(Buffer.from(draw.beacon.signature, "hex")));
    const seeds = ["--server-seed", draw.serverSeed, "--client-seed", draw.clientSeed];
    const { stdout } = await runCommand([
      "verify-round",
      "--game",
      "lottery-five",
      ...seeds,
      "--nonce",
      "0",
    ]);
    expect(JSON.parse(stdout)).toEqual({ outcome: draw.numbers });
  });

  test("an official result needs two people, and a correction takes back a spent win as a debt", async () => {
    const [first, second] = [await newStaff(site, "manager"), await newStaff(site, "manager")];
    await changeRules(first, "thai-1m", { source: "official" });
    const game = await gameOf(site, "thai-1m");
    const [lucky, wronged] = [
      await site.newPlayer({ deposit: "100" }),
      await site.newPlayer({ deposit: "100" }),
    ];
    await order(lucky, game, [
      ["top2", "07", "10"],
      ["runBottom", "5", "10"],
    ]);
    await order(wronged, game, [["top2", "70", "1"]]);
    expect((await decide(first, game, "result", { numbers: "123407 11" })).errorCode).toBe(
      "draw_move_refused",
    );
    await reachDraw(site, game);

    expect((await decide(first, game, "result", { numbers: "123407 5" })).message).toBe(
      "Number 2, “5”, must be 2 digits. Keep its leading zeros.",
    );
    await decide(first, game, "result", { numbers: "123407, 11" });
    expect((await decide(first, game, "confirm")).errorCode).toBe("result_needs_second_person");
    expect((await decide(second, game, "confirm", { version: 1 })).errorCode).toBe(
      "record_changed",
    );
    expect((await ticketsOf(lucky))[0].draw.numbers).toBeNull();
    await decide(second, game, "confirm");
    await completeDueDraws(site.platform);
    expect([await lucky.balance(), await wronged.balance()]).toEqual(["980.00", "99.00"]);

    const later = await gameOf(site, "five-daily");
    await order(lucky, later, [["size", "big", "900"]]);
    await decide(second, game, "result", { numbers: "123470 15" });
    await decide(first, game, "confirm");
    await completeDueDraws(site.platform);
    // 80 left, 900 taken back, and 47.30 newly won on the running digit.
    expect(await lucky.value("GET /wps/wallets/gcs")).toMatchObject({
      sumBalance: "0.00",
      debt: "772.70",
    });
    expect(await wronged.balance()).toBe("189.00");
    expect((await ticketsOf(lucky))[1]).toMatchObject({
      payout: "47.30",
      lines: [{ hits: 0 }, { hits: 1 }],
      draw: { numbers: ["123470", "15"], isCorrected: true },
    });
    expect(await drawOf(first, game)).toMatchObject({
      tickets: 2,
      stakes: "21.00",
      payouts: "137.30",
      revenue: "-116.30",
    });

    await decide(first, later, "cancel");
    await completeDueDraws(site.platform);
    expect((await ticketsOf(lucky))[0].status).toBe("refunded");
    expect(await lucky.balance()).toBe("127.30");
    expect((await gameOf(site, "five-daily")).issue).toBe("20270302-1260");
    await site.platform.outbox.drain();
    const statement = await first.value("GET /admin/api/reports/statement?month=2027-03");
    expect(statement).toMatchObject({
      differenceFromLedger: "0.00",
      total: { grossRevenue: "-114.70" },
    });
    expect(await site.ledgerProblems()).toEqual([]);
  });
});

describe("orders", async () => {
  const site = await siteForSuite();
  site.clock.set("2027-03-01T04:00:01Z");
  const staff = await newStaff(site, "manager");

  test("every game lists an open issue, and each play's example can be bought", async () => {
    const player = await site.newPlayer({ deposit: "500" });
    const { games } = await site.visitor.value("GET /lgw/games");
    expect(games.map((game) => game.prizeMode).join(" ")).toBe(
      "Elott Elott Elott Elott Elott Elott SEA SEA SEA",
    );
    for (const game of games) {
      const reply = await order(
        player,
        game,
        game.plays.map(({ play, example }) => [play, example, "1"]),
      );
      expect(reply.value.lines.map(({ pick, odds }) => [pick, odds])).toEqual(
        game.plays.map(({ example, odds }) => [example, odds]),
      );
    }
    expect(await player.balance()).toBe("425.00");
  });

  test.each([
    [["de", "7", "1"], "Line 2: “7” must be 2 digits, such as 07."],
    [
      ["xien2", "12 12", "1"],
      "Line 2: “12 12” must be 2 different two-digit numbers, such as 07-12.",
    ],
    [["top2", "12", "1"], "Line 2: this game has no play called “top2”."],
    [
      ["de", "12", "1e3"],
      "Line 2: the stake “1e3” must be an amount above zero, in whole centavos.",
    ],
    [["de", "12", "0.50"], "Line 2: a line's stake is from ₱1.00 to ₱10,000.00."],
  ])("the line %j refuses the whole order, with no debit", async (line, message) => {
    const player = await site.newPlayer({ deposit: "100" });
    const reply = await order(player, await gameOf(site, "vietnam-5m"), [["de", "07", "1"], line]);
    expect([reply.status, reply.message]).toEqual([422, message]);
    expect([await player.balance(), await ticketsOf(player)]).toEqual(["100.00", []]);
  });

  test("a ticket keeps its odds, a stale price is refused, and no table under 75% is saved", async () => {
    const player = await site.newPlayer({ deposit: "100" });
    const { gameId, issue } = await gameOf(site, "five-5m", "?prize_mode=zy");
    const body = {
      gameId,
      issue,
      prizeMode: "zY",
      lines: [{ play: "last2", pick: "07", stake: "1", odds: "85.00" }],
    };
    await player.value("POST /lgw/orders", body);
    const save = (five: string) =>
      staff.call("PUT /admin/api/lottery/prices", {
        prizeMode: "ZY",
        version: 1,
        returns: { five, vietnam: "85", thai: "85" },
      });

    expect(await save("74.99")).toMatchObject({
      errorCode: "return_too_low",
      field: "returns.five",
    });
    expect((await save("100")).errorCode).toBe("return_too_high");
    expect((await save("80 %")).status).toBe(200);
    expect((await player.call("POST /lgw/orders", body)).message).toBe(
      "Line 1: the odds are now 80.00. Nothing was bought.",
    );
    expect((await ticketsOf(player)).map((ticket) => ticket.lines[0].odds)).toEqual(["85.00"]);
  });

  test("trial tickets touch neither the cap nor the report", async () => {
    await changeRules(staff, "thai-5m", { liabilityCap: "1,000" });
    const game = await gameOf(site, "thai-5m");
    const before = await drawOf(staff, game);
    const { trialKey } = await site.visitor.value("POST /wps/member/trial", {});
    const session = await site.visitor.value("POST /wps/session/login/freeplay", { trialKey });
    const trial = playerOf(site.url, session);
    expect((await order(trial, game, [["top3", "555", "100"]])).status).toBe(200);
    const player = await site.newPlayer({ deposit: "100" });
    expect(
      (
        await order(player, game, [
          ["top3any", "123", "5"],
          ["top3any", "321", "5"],
        ])
      ).message,
    ).toBe("Line 2: 321 can take only ₱1.66 more in this draw. Nothing was bought.");
    expect(await drawOf(staff, game)).toEqual(before);
  });

  test("a frame's ticket works once, for its own member, for 60 seconds", async () => {
    const [player, other] = [await site.newPlayer(), await site.newPlayer()];
    const launch = async () => {
      const { url } = await player.value("POST /lgw/launch", {
        gameId: "five-5m",
        playType: "ent",
        prizeMode: "lott",
      });
      expect(url).toMatch(
        /^\/m\/lotto-h5\/mobile\/ent\/games\/five-5m\?token=[\w-]+&merchant=\w+&css=default&prize_mode=Lott$/,
      );
      return { token: new URL(url, site.url).searchParams.get("token") };
    };
    const [used, stolen, late] = [await launch(), await launch(), await launch()];
    expect(await player.value("POST /lgw/frame", used)).toEqual({
      gameId: "five-5m",
      prizeMode: "Lott",
      css: "default",
    });
    expect((await player.call("POST /lgw/frame", used)).status).toBe(410);
    expect((await other.call("POST /lgw/frame", stolen)).status).toBe(410);
    site.clock.advance(60_000);
    expect((await player.call("POST /lgw/frame", late)).status).toBe(410);
    expect(await player.value("GET /lgw/recent")).toEqual({ gameIds: ["five-5m"] });
  });

  test("an order after close is refused, not moved, and a retry still returns its ticket", async () => {
    const player = await site.newPlayer({ deposit: "100" });
    const game = await gameOf(site, "five-1m");
    const first = await order(player, game, [["last2", "07", "5"]], "once");
    site.clock.set(new Date(Date.parse(game.closesAt) + 1_000));

    expect((await order(player, game, [["last2", "07", "5"]])).errorCode).toBe("issue_closed");
    expect((await order(player, game, [["last2", "07", "5"]], "once")).value).toEqual(first.value);
    expect([await player.balance(), (await ticketsOf(player)).length]).toEqual(["95.00", 1]);
    await reachDraw(site, game);
    expect((await decide(staff, game, "result", { numbers: "00007" })).errorCode).toBe(
      "draw_not_official",
    );
    expect((await decide(staff, game, "cancel")).errorCode).toBe("draw_move_refused");
    const csv = await (await staff.fetch("GET /admin/api/lottery/draws.csv?gameId=five-1m")).text();
    expect(csv).toMatch(
      new RegExp(`Five Digits 1 Min,${game.issue},.*,Settled,\\[\\d{5}\\],1,5.00,`),
    );
  });
});
