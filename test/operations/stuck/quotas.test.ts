import { expect, test } from "vitest";
import { pesos } from "#maths/money";
import { addressQuotaSettings, saveSettings } from "#modules/base/settings";
import { openAccount } from "#modules/doors/signup";
import { inTransaction } from "#platform/database/sql";
import { hashPassword } from "#platform/passwords";
import { PASSWORD, playerOf } from "#test/client";
import { siteForSuite } from "#test/site";
import { limit } from "../../protection/support.ts";

const site = await siteForSuite({ env: { RATE_LIMITS: "on" } });
site.clock.set(new Date());

const logIn = (username: string, password = PASSWORD) =>
  site.visitor.call("POST /wps/session/login", { username, password });

/** They share one hash, which saves the test from making each its own. */
async function addMembers(count: number): Promise<string[]> {
  const passwordHash = await hashPassword(PASSWORD);
  const usernames = Array.from({ length: count }, (_, index) => `carrier${index}`);
  await inTransaction(site.db, async (tx) => {
    for (const username of usernames) {
      const details = {
        username,
        passwordHash,
        type: 0,
        birthday: "1990-05-17",
        termsVersion: "1",
      };
      await openAccount(site.platform, tx, details);
    }
  });
  return usernames;
}

test("500 members on one address log in and play with no 429, while guessing from there is stopped", async () => {
  const usernames = await addMembers(500);
  const logins = await Promise.all(usernames.map((username) => logIn(username)));
  expect(new Set(logins.map(({ status }) => status))).toEqual(new Set([200]));
  const players = logins.map(({ value }) => playerOf(site.url, value));
  await site.db
    .updateTable("wallets")
    .set({ cash: pesos("1000") })
    .execute();

  const statuses = new Set<number>();
  const shot = { gameId: "coral-cannon", stake: "1", bet: { fish: "shark" } };
  // Everyone shoots a few times, and twenty keep the fastest pace for the rest of the minute.
  for (let turn = 0; turn < 200; turn += 1) {
    const shots = players
      .slice(0, turn < 3 ? 500 : 20)
      .map((player) => player.call("POST /wps/game/play", shot));
    for (const { status } of await Promise.all(shots)) statuses.add(status);
    site.clock.advance(250);
  }
  expect(statuses).toEqual(new Set([200]));

  const guesses = await Promise.all(
    Array.from({ length: 12 }, (_, index) => logIn("carrier0", `guess ${index}`)),
  );
  expect(guesses.filter(({ errorCode }) => errorCode === "wrong_credentials")).toHaveLength(3);
  expect((await logIn("carrier0")).data).toMatchObject({ needCaptcha: true });
  expect((await logIn("carrier1")).success).toBe(true);
});

test("an address that fails many logins gets captchas, and no quota blocks protection", async () => {
  const player = await site.newPlayer();
  await saveSettings(site.platform, addressQuotaSettings, { failedLogins: 10, requests: 30 });
  site.clock.advance(11 * 60_000);
  for (let guess = 0; guess < 10; guess += 1) await logIn(`nobody${guess}`, "guess");
  expect((await logIn(player.username)).data).toMatchObject({ needCaptcha: true });

  for (let call = 0; call < 30; call += 1) await site.visitor.call("GET /wps/system/status");
  expect((await site.visitor.call("GET /wps/system/status")).status).toBe(429);
  expect((await player.call("GET /wps/wallets/gcs")).status).toBe(200);
  for (let lot = 0; lot < 15; lot += 1) {
    await Promise.all(Array.from({ length: 100 }, () => player.call("GET /wps/wallets/gcs")));
  }
  expect((await player.call("GET /wps/wallets/gcs")).status).toBe(429);
  expect((await limit(player, "loss", "day", "100")).success).toBe(true);
  expect((await player.call("POST /wps/member/timeout", { days: 1 })).success).toBe(true);
});
