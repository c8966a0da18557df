import { expect, test } from "vitest";
import { PASSWORD } from "#test/client";
import { siteForSuite } from "#test/site";
import { newStaff } from "#test/staff";
import { readyPlayer } from "../cashier/support.ts";

const site = await siteForSuite();

test("a visitor learns that an address is free, and is sent a code to register with", async () => {
  const free = await site.visitor.call("POST /wps/member/register/email", {
    email: "new@example.com",
  });
  const sent = await site.visitor.call("POST /wps/verification/sms/register", {
    mobileNum: "09175550123",
  });
  expect([free.status, sent.status]).toEqual([200, 200]);
});

test("a remembered login that was forgotten logs nobody in", async () => {
  const { username } = await site.newPlayer();
  const logIn = (body, headers = {}) => site.visitor.call("POST /wps/session/login", body, headers);
  const { headers } = await logIn({
    username,
    password: PASSWORD,
    remember: true,
  });
  const [cookie] = headers
    .getSetCookie()
    .find((line) => line.startsWith("remembered="))
    .split(";");

  await site.visitor.value("DELETE /wps/session/remembered", undefined, { cookie });
  expect((await logIn({ type: "remembered" }, { cookie })).errorCode).toBe(
    "remembered_login_ended",
  );
});

test("a member gives an occupation, and drops a favourite", async () => {
  const player = await site.newPlayer();
  await player.value("PUT /wps/member/info/profile", { occupation: "Nurse" });
  expect((await player.value("GET /wps/member/info/profile")).occupation).toBe("Nurse");

  const [{ nodeId }] = (await player.value("GET /wps/relay/games?gameType=RNG")).games;
  await player.value("POST /wps/relay/games/favorites", { nodeId });
  await player.value("DELETE /wps/relay/games/favorites", { nodeId });
  expect((await player.value("GET /wps/relay/games/favorites/ids")).list).toEqual([]);
});

test("a sandbox payment that is declined credits nothing", async () => {
  const player = await site.newPlayer();
  const { id } = await player.value("POST /wps/relay/deposits", {
    method: "sandbox",
    amount: "100",
  });
  await player.value(`POST /sandbox/payments/${id}/decline`);
  expect((await player.value(`GET /wps/relay/deposits/${id}`)).status).toBe("failed");
  expect(await player.balance()).toBe("0.00");
});

test("a member removes a payout account", async () => {
  const player = await readyPlayer(site, await newStaff(site));
  await player.value(`DELETE /wps/member/bankCard/${player.accountId}`);
  expect((await player.value("GET /wps/transaction/withdraw")).accounts).toEqual([]);
});

test.each(["DELETE /wps/session/logout", "DELETE /wps/member/devices"])(
  "%s ends the session",
  async (route) => {
    const player = await site.newPlayer();
    await player.value(route);
    expect((await player.call("GET /wps/wallets/gcs")).status).toBe(401);
  },
);
