import { describe, expect, onTestFinished, test } from "vitest";
import { addressQuotaSettings, saveSettings } from "#modules/base/settings";
import { createLog } from "#platform/log";
import { PASSWORD, registration } from "#test/client";
import { siteForSuite, startSite } from "#test/site";

const logLines: string[] = [];
const log = createLog("debug", { write: (line) => logLines.push(line) });
const site = await siteForSuite({ log });

describe("a bad bet is refused with its cause, and nothing moves", async () => {
  const player = await site.newPlayer({ deposit: "5000" });

  test.each([
    ["-5", /negative/],
    ["1e3", /plain number/],
    ["100.005", /two decimals/],
    ["1000.01", /1,000/],
    [true, /stake/],
    [undefined, /stake is required/],
  ])("a stake of %j", async (stake, cause) => {
    const reply = await player.rollDice(stake);

    expect([400, 422]).toContain(reply.status);
    expect(reply).toMatchObject({ field: "stake", message: expect.stringMatching(cause) });
    expect(await player.balance()).toBe("5000.00");
  });

  test.each([
    ["malformed JSON", '{"stake":', "key", 400, /not valid JSON/],
    [
      "an oversized body",
      JSON.stringify({ stake: "1".repeat(20_000) }),
      "key",
      413,
      /limit is 16 kB/,
    ],
    ["no retry key", '{"gameId":"dice","stake":"1","bet":{"over":50}}', "", 400, /Idempotency-Key/],
  ])("%s", async (_, body, key, status, cause) => {
    const headers = {
      authorization: `Bearer ${player.session.token}`,
      "content-type": "application/json",
      "idempotency-key": key,
    };
    const response = await fetch(`${site.url}/wps/game/play`, { method: "POST", headers, body });

    expect(response.status).toBe(status);
    expect((await response.json()).message).toMatch(cause);
    expect(await player.balance()).toBe("5000.00");
  });
});

test("the log holds no password or token", async () => {
  const player = await site.newPlayer({ deposit: "100" });
  const { token } = player.session;
  await player.call(`GET /wps/wallets/gcs?ticket=${token}`);
  log.info({ body: { password: PASSWORD }, token }, "Careless");

  const text = logLines.join("");
  expect(text).toContain("PUT /wps/member/register");
  expect(text).not.toContain(PASSWORD);
  expect(text).not.toContain(token);
});

test.each(["/healthz", "/readyz", "/metrics"])("%s answers", async (path) => {
  expect((await fetch(site.url + path)).status).toBe(200);
});

test("the OpenAPI file lists every route with its security", async () => {
  const { paths } = await (await fetch(`${site.url}/wps/openapi.json`)).json();

  for (const { route } of site.router.endpoints) {
    const [method, path] = route.replace(/:(\w+)/g, "{$1}").split(" ");
    expect(paths[path]?.[method.toLowerCase()]?.security, route).toBeInstanceOf(Array);
  }
  expect(paths["/wps/game/play"].post.security).toHaveLength(1);
  expect(paths["/wps/member/register"].put.security).toEqual([]);
});

test("a route's quota and the flood limit are shared by two servers, and say how long to wait", async () => {
  const first = await startSite({ env: { RATE_LIMITS: "on" } });
  await saveSettings(first.platform, addressQuotaSettings, { requests: 1_000, signUps: 30 });
  const second = await startSite({ env: first.environment });
  onTestFinished(() => Promise.all([first.stop(), second.stop()]));
  async function firstRefusal(most, route, body?) {
    for (let count = 1; count <= most; count += 1) {
      const reply = await [first, second][count % 2].visitor.call(route, body);
      if (reply.status === 429) return { count, wait: Number(reply.headers.get("retry-after")) };
    }
  }
  for (const { clock } of [first, second]) clock.set(new Date());

  const underage = registration({ birthday: "2025-01-01" });
  const quota = await firstRefusal(31, "PUT /wps/member/register", underage);
  const flood = await firstRefusal(1_300, "GET /healthz");

  expect(quota.count).toBe(31);
  expect(quota.count + flood.count).toBeGreaterThan(1_000);
  expect(Math.min(quota.wait, flood.wait)).toBeGreaterThan(0);
});

test("a refusal carries the security headers too", async () => {
  const { headers } = await site.visitor.call("GET /wps/wallets/gcs");

  expect(headers.get("x-content-type-options")).toBe("nosniff");
  expect(headers.get("content-security-policy")).toContain("default-src 'none'");
});
