import { describe, expect, onTestFinished, test } from "vitest";
import { addressQuotaSettings, saveSettings } from "#modules/base/settings";
import { readConfig } from "#platform/config";
import { playerOf } from "#test/client";
import { siteForSuite, startSite } from "#test/site";
import { newStaff } from "#test/staff";
import { welcomeText } from "../../src/server/commands/welcome-text.ts";
import { atVendor, fakeHub88, listed } from "./fake-hub88.ts";

const DAY = 86_400_000;
const games = [
  listed("alpha"),
  listed("live/1 ñ", {
    name: "Speed Baccarat",
    category: "Live Baccarat",
    demo_game_support: false,
  }),
  listed("odd", { url_thumb: "javascript:1", rtp: null, paylines: "many", category: null }),
  listed("blocked", { blocked_countries: ["PH"] }),
  listed("off", { enabled: false }),
  listed("desktop", { platforms: ["GPL_DESKTOP"] }),
  { name: "No code" },
];
const hub = await fakeHub88(games);

describe("with Hub88 connected", async () => {
  const site = await siteForSuite({ env: hub.env });
  const lobby = async () =>
    (await site.visitor.value("GET /wps/relay/games?vassalage=NORTH_STUDIO")).games;
  const codes = async () => (await lobby()).map((game) => game.gameCode);
  const launch = (player, gameId) => player.call(`GET /wps/game/launchGame?gameId=${gameId}`);

  test("the catalogue is synced at start, with only what a phone here can play", async () => {
    expect(hub.calls[0]).toEqual({ name: "list", operator_id: 77 });
    expect(await lobby()).toMatchObject([
      { gameId: "hub88-alpha", gameCode: "alpha", gameType: "RNG", vendorName: "North Studio" },
      { gameCode: "live/1 ñ", gameType: "LIVE", supportPlay: false },
      { gameCode: "odd", iconUrl: "/art/covers/default.webp" },
    ]);
  });

  test("a launch names the player by an id with no personal data, and asks for a frame", async () => {
    const player = await site.newPlayer();
    const { id } = await player.value("GET /wps/member/info");
    const { value } = await launch(player, "hub88-alpha&language=zh-CN");
    expect(value).toEqual({ url: `${hub.env.HUB88_API_URL}/url`, inFrame: true });
    expect(hub.calls.at(-1)).toEqual({
      name: "url",
      operator_id: 77,
      game_code: "alpha",
      platform: "GPL_MOBILE",
      lang: "zh",
      country: "PH",
      currency: "PHP",
      game_currency: "PHP",
      user: id,
      token: expect.stringMatching(/^[\w-]{43}$/),
      lobby_url: `${site.url}/m/home`,
      deposit_url: `${site.url}/m/voucherCenter`,
    });
  });

  test("a trial user gets the demo mode where there is one, and never a token", async () => {
    const { trialKey } = await site.visitor.value("POST /wps/member/trial");
    const session = await site.visitor.value("POST /wps/session/login/freeplay", { trialKey });
    const trial = playerOf(site.url, session);
    await launch(trial, "hub88-alpha");
    const { currency, token, user } = hub.calls.at(-1);
    expect([currency, token, user]).toEqual(["XXX", undefined, undefined]);
    const [, live] = await lobby();
    expect((await launch(trial, live.gameId)).errorCode).toBe("vendor_game_has_no_demo");
    const sessions = site.db.selectFrom("vendorSessions").selectAll();
    expect(await sessions.where("memberId", "=", await site.memberIdOf(trial)).execute()).toEqual(
      [],
    );
  });

  test("a round's details are fetched for its own player only", async () => {
    const { bet, rounds, player, user } = await atVendor(site, hub);
    await bet("b", 10, { round: "r9" });
    const route = `GET /wps/game/vendorRound?roundId=${(await rounds())[0].roundId}`;
    expect(await player.value(route)).toEqual({ url: `${hub.env.HUB88_API_URL}/round` });
    expect(hub.calls.at(-1)).toMatchObject({ user, round: "r9", transaction_uuid: `${user}b` });
    expect((await (await site.newPlayer()).call(route)).status).toBe(404);
  });

  test("a failure is told plainly and keeps the catalogue, and the sync is tried again", async () => {
    const staff = await newStaff(site);
    hub.failure = [429, "Too many requests"];
    const sync = await staff.call("POST /admin/api/aggregators/hub88/sync");
    const launched = await launch(await site.newPlayer(), "hub88-alpha");
    hub.failure = undefined;
    expect(sync.message).toBe(
      "The catalogue was not synced: Hub88 answered HTTP 429: Too many requests",
    );
    expect([launched.errorCode, (await codes()).length]).toEqual(["vendor_unavailable", 3]);
    await site.platform.jobs.runNow("sync-vendor-catalogues");
    const { list } = await staff.value("GET /admin/api/aggregators");
    expect(list[0]).toMatchObject({ name: "hub88", games: 3, problem: null });
  });

  test("each day's sync withdraws and restores games, and leaves disabled what staff disabled", async () => {
    await site.db
      .updateTable("games")
      .set({ enabled: false })
      .where("gameCode", "=", "odd")
      .execute();
    hub.games = [listed("new")];
    await site.platform.jobs.runNow("sync-vendor-catalogues");
    expect(await codes()).toEqual(["alpha", "live/1 ñ"]);
    for (const [list, expected] of [
      [[listed("new")], ["new"]],
      [games, ["alpha", "live/1 ñ"]],
    ]) {
      hub.games = list;
      site.clock.advance(DAY);
      await site.platform.jobs.runNow("sync-vendor-catalogues");
      expect(await codes()).toEqual(expected);
    }
  });
});

test("the limit by address counts a visitor's calls, and not a vendor's", async () => {
  const site = await startSite({ env: { RATE_LIMITS: "on" } });
  onTestFinished(site.stop);
  await saveSettings(site.platform, addressQuotaSettings, { requests: 1_000 });
  site.clock.set(new Date());
  let status = 200;
  for (let calls = 0; status === 200 && calls < 1_300; calls += 1)
    ({ status } = await fetch(`${site.url}/healthz`));

  const wallet = await site.visitor.call("POST /vendors/hub88/user/balance", {});
  expect([status, wallet.status]).toEqual([429, "RS_ERROR_INVALID_SIGNATURE"]);
});

test("a start with a key that cannot be read names the setting", async () => {
  await expect(
    startSite({ env: { ...hub.env, HUB88_PUBLIC_KEY_FILE: "absent.pem" } }),
  ).rejects.toThrow(
    "HUB88_PUBLIC_KEY_FILE must name a readable RSA key in PEM form. absent.pem is not one.",
  );
});

test("a demo opens the games of a host that is not named as staging for fun only, and says so", async () => {
  // This spelling reaches the fake, and is not one that counts as loopback.
  const env = {
    ...hub.env,
    HUB88_API_URL: hub.env.HUB88_API_URL.replace("127.0.0.1", "[::ffff:127.0.0.1]"),
  };
  hub.games = games;
  const site = await startSite({ env });
  onTestFinished(site.stop);
  const player = await site.newPlayer({ deposit: "100" });

  await player.value("GET /wps/game/launchGame?gameId=hub88-alpha");

  expect(hub.calls.at(-1)).toMatchObject({ name: "url", currency: "XXX" });
  expect(hub.calls.at(-1)).not.toHaveProperty("token");
  const welcomeWith = (HUB88_API_URL) => welcomeText(readConfig({ HUB88_API_URL }), 3000);
  expect(welcomeWith("https://api.latest.example")).toMatch(/for fun only/);
  expect(welcomeWith("https://api.staging.example")).toMatch(/demo credits can be staked/);
});
