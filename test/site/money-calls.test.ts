import { afterAll, expect, onTestFinished, test, vi } from "vitest";
import { DAY } from "#platform/clock";
import { sendWithCredentials } from "#shared/api.ts";
import { sendMoneyCall, unansweredCall } from "#shared/money-call.ts";
import { siteForSuite } from "#test/site";

const site = await siteForSuite();
const realFetch = fetch;

afterAll(() => sendWithCredentials({ token: () => undefined, onExpired: async () => false }));

/** A new player on a line that loses the first replies, after the server has acted. */
async function playerLosing(lostReplies: number) {
  const player = await site.newPlayer();
  const keys: string[] = [];
  sendWithCredentials({ token: () => player.session.token, onExpired: async () => false });
  vi.stubGlobal("fetch", async (url, init) => {
    if (!String(url).startsWith("/")) return realFetch(url, init);
    keys.push(init.headers["idempotency-key"]);
    const response = await realFetch(site.url + url, init);
    if (keys.length <= lostReplies) throw new TypeError("Failed to fetch");
    return response;
  });
  onTestFinished(() => void vi.unstubAllGlobals());
  return { player, keys };
}

const deposit = (amount: string) =>
  sendMoneyCall("POST /wps/relay/deposits", { body: { method: "sandbox", amount } });

function depositsOf({ username }) {
  return site.db
    .selectFrom("deposits")
    .innerJoin("members", "members.id", "memberId")
    .select("deposits.publicId")
    .where("username", "=", username)
    .execute();
}

test("a second tap during a call sends nothing, and one after its answer is a new call", async () => {
  const { player, keys } = await playerLosing(0);

  const [first, second] = await Promise.all([deposit("100"), deposit("100")]);
  expect(second.id).toBe(first.id);
  expect(keys).toHaveLength(1);

  await deposit("100");
  expect(await depositsOf(player)).toHaveLength(2);
});

test("a lost reply is asked for again, and the call happens once", async () => {
  const { player, keys } = await playerLosing(1);

  const { id } = await deposit("100");

  expect(keys).toEqual([keys[0], keys[0]]);
  expect(await depositsOf(player)).toEqual([{ publicId: id }]);
});

test("a mistyped retry does not let the corrected one repeat a call that went through", async () => {
  const { player, keys } = await playerLosing(3);

  await expect(deposit("100")).rejects.toMatchObject({ status: 0 });
  await expect(deposit("1oo")).rejects.toMatchObject({ failure: { field: "amount" } });
  const { id } = await deposit("100");

  expect(keys).toEqual(Array(5).fill(keys[0]));
  expect(await depositsOf(player)).toEqual([{ publicId: id }]);
});

test("a tab keeps an unanswered call for 7 days from its first try, and then drops it", async () => {
  const { player, keys } = await playerLosing(2);
  const intent = "a deposit that is left unanswered";
  const request = { body: { method: "sandbox", amount: "100" } };
  function sendAndLeave() {
    const screen = new AbortController();
    const options = { intent, resumeWith: "100", left: screen.signal };
    const leave = () => screen.abort();
    return sendMoneyCall("POST /wps/relay/deposits", request, { ...options, onUncertain: leave });
  }
  const firstTry = Date.now();
  const now = vi.spyOn(Date, "now").mockReturnValue(firstTry);
  onTestFinished(() => now.mockRestore());
  site.clock.set(new Date(firstTry));

  await expect(sendAndLeave()).rejects.toThrow("The screen was left");
  now.mockReturnValue(firstTry + 7 * DAY);
  await expect(sendAndLeave()).rejects.toThrow("The screen was left");
  expect(unansweredCall(intent)).toBe("100");
  expect(keys).toEqual([keys[0], keys[0]]);

  now.mockReturnValue(firstTry + 7 * DAY + 1);
  expect(unansweredCall(intent)).toBeUndefined();
  await sendAndLeave();
  expect(keys[2]).not.toBe(keys[0]);
  expect(await depositsOf(player)).toHaveLength(2);
});
