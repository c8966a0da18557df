import { createCipheriv, publicEncrypt, randomBytes } from "node:crypto";
import { type TOTP, URI } from "otpauth";
import { afterAll, expect, test } from "vitest";
import { expectText, openPhone, pathOf, visit } from "#test/browser";
import { createClient, PASSWORD, playerOf, registration } from "#test/client";
import { newPostgresDatabase } from "#test/databases";
import { verifyIdentity } from "#test/identity";
import { signInStaff } from "#test/staff";
import { runCommand, startServer } from "../../scripts/built-command.ts";
import { freePort, runStatement } from "../../scripts/postgres.ts";
import { CALLBACK_TOKEN, startFakeXendit } from "../cashier/fake-xendit.ts";
import { act, changeMethod, PAYMENT_PASSWORD, walletAccount } from "../cashier/support.ts";
import { startNginx } from "./nginx.ts";

const XENDIT_SECRET_KEY = "xnd_production_for_the_local_fake";
const xendit = await startFakeXendit(XENDIT_SECRET_KEY);
const port = await freePort();
const site = { url: `https://127.0.0.1:${port}` };
const variables = {
  MODE: "live",
  PUBLIC_URL: site.url,
  DATABASE_URL: await newPostgresDatabase({ empty: true }),
  SECRET_KEYS: "k".repeat(32),
  METRICS_TOKEN: "a token for Prometheus",
  TRUSTED_PROXIES: "127.0.0.1",
  XENDIT_SECRET_KEY,
  XENDIT_CALLBACK_TOKEN: CALLBACK_TOKEN,
  XENDIT_API_URL: xendit.url,
};
// Both meet the empty database at once.
const hosts = await Promise.all([startServer([], variables), startServer([], variables)]);
afterAll(() => Promise.all(hosts.map((host) => host.stop())));
// Launching has a test of its own.
await runStatement(
  variables.DATABASE_URL,
  `insert into settings values ('opening', '{"isOpen": true}', 1); notify evenhand, 'site'`,
);
const nginx = await startNginx(port, hosts);
const visitor = createClient(site.url);

/** Sends a body as the site's own pages do, which live mode insists on. */
async function encrypted(client, route: string, body: unknown, headers = {}) {
  const { publicKey } = await visitor.value("GET /wps/session/key");
  const [key, iv] = [randomBytes(32), randomBytes(12)];
  const cipher = createCipheriv("aes-256-gcm", key, iv);
  const box = [iv, cipher.update(JSON.stringify(body)), cipher.final(), cipher.getAuthTag()];
  const pem = `-----BEGIN PUBLIC KEY-----\n${publicKey}\n-----END PUBLIC KEY-----`;
  const encryption = publicEncrypt({ key: pem, oaepHash: "sha256" }, key).toString("base64");
  const data = Buffer.concat(box).toString("base64");
  return client.value(route, { data }, { encryption, ...headers });
}

async function register(headers = {}) {
  const session = await encrypted(visitor, "PUT /wps/member/register", registration(), headers);
  return playerOf(site.url, session);
}

async function addOwner() {
  const { stdout } = await runCommand(["staff", "add", "first"], variables);
  const [, password, uri] = /Password: (\S+)[\s\S]*(otpauth:\S+)/.exec(stdout);
  const totp = (URI.parse(uri) as TOTP).generate();
  return signInStaff(site, { username: "first", password, totp });
}

function succeed(event: string, record) {
  const data = Object.assign(record, { status: "SUCCEEDED" });
  const headers = { "x-callback-token": CALLBACK_TOKEN };
  return visitor.value("POST /payments/xendit/callback", { event, data }, headers);
}

test("two hosts behind nginx go from an empty database to a first paid withdrawal", async () => {
  const owner = await addOwner();
  await changeMethod(owner, "gcash-payout", { provider: "xendit" });
  const player = await register();
  await verifyIdentity(site, player, { staff: owner });

  const deposit = await player.value("POST /wps/relay/deposits", {
    method: "gcash",
    amount: "200",
  });
  await succeed("payment.capture", xendit.requestFor(deposit.id));
  // A deposit must be staked once. These leave ₱100 unless 11 of the 20 lose, at 2% each.
  for (let roll = 0; roll < 20; roll += 1)
    await player.rollDice("10", `roll ${roll}`, { under: 98 });

  const proof = { loginPassword: PASSWORD };
  const { grant } = await encrypted(player, "POST /wps/member/securityCheck", proof);
  await encrypted(player, "PUT /wps/member/paymentPassword", {
    grant,
    newPassword: PAYMENT_PASSWORD,
    confirmNewPassword: PAYMENT_PASSWORD,
  });
  const account = await encrypted(player, "POST /wps/member/bankCard", walletAccount());
  const { id } = await encrypted(player, "POST /wps/transaction/withdraw", {
    accountId: account.id,
    amount: "100",
    paymentPassword: PAYMENT_PASSWORD,
  });
  await act(owner, "withdrawals", id, "approve");
  await succeed("payout.succeeded", xendit.payouts.get(id));

  expect((await player.value(`GET /wps/transaction/withdraw/${id}`)).status).toBe("paid");
  expect([...xendit.payouts.values()]).toMatchObject([{ amount: 100 }]);
  expect((await runCommand(["doctor"], variables)).stdout).toMatch(/ok +Books\nok +Work in hand/);
});

test("a phone logs in and opens a game under the security policy, with no error", async () => {
  const { username } = await register();
  const { page, errors } = await openPhone(site, { ignoreHTTPSErrors: true });
  await visit(page, "/m/login");
  await page.locator("input[name=username]").fill(username);
  await page.locator("input[name=password]").fill(PASSWORD);
  const isListening = page.waitForResponse(/\/wps\/live\?/);
  await page.locator("button[type=submit]").click();

  expect((await isListening).status()).toBe(200);
  await expect.poll(() => pathOf(page)).toBe("/m/home");
  await visit(page, "/m/play/dice");
  await expectText(page.locator("body")).toContain("Dice");
  expect(errors).toEqual([]);
  expect(nginx.accessLog()).not.toContain("ticket=");
});

test.each(["/m/home", "/admin"])("%s allows only our own scripts, over TLS alone", async (path) => {
  const { headers } = await fetch(site.url + path);
  const policy = headers.get("content-security-policy");

  expect(policy).toMatch(/script-src 'self'( 'sha256-[^']+')*;/);
  expect(policy).toContain("object-src 'none'; base-uri 'none'");
  expect(headers.get("strict-transport-security")).toMatch(/max-age=\d{8}/);
  expect(headers.get("x-content-type-options")).toBe("nosniff");
  await expect.poll(nginx.accessLog).toContain(headers.get("x-request-id"));
});

test("a caller cannot name its own address", async () => {
  const player = await register({ "x-forwarded-for": "203.0.113.9" });

  const logins = JSON.stringify(await player.value("GET /wps/member/logins"));

  expect(logins).toContain("127.0.");
  expect(logins).not.toContain("203.0.");
});

test("metrics need the token and a way past the proxy, and no sandbox exists", async () => {
  const headers = { authorization: `Bearer ${variables.METRICS_TOKEN}` };
  const replies = await Promise.all([
    fetch(`${site.url}/metrics`, { headers }),
    fetch(`${hosts[0].url}/metrics`),
    fetch(`${hosts[0].url}/metrics`, { headers }),
  ]);
  const { paths } = await (await fetch(`${site.url}/wps/openapi.json`)).json();

  expect(replies.map(({ status }) => status)).toEqual([404, 403, 200]);
  expect(Object.keys(paths).filter((path) => path.includes("sandbox"))).toEqual([]);
});
