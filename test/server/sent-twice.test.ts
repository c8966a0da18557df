import { randomUUID } from "node:crypto";
import { sql } from "kysely";
import { expect, test } from "vitest";
import { z } from "zod";
import { MINUTE } from "#platform/clock";
import { expectText, openPhone, visit } from "#test/browser";
import { PASSWORD, registration } from "#test/client";
import { siteForSuite } from "#test/site";
import { newStaff, openDesk } from "#test/staff";

const site = await siteForSuite({ demo: "history" });
/** Their second try is turned away at the door, and so would every later call be. */
const ENDS_THE_SESSION = /logout|session|devices$|restrictions|exclusion|break|account\/close/i;
const attempt = () => ({ "attempt-id": randomUUID(), "idempotency-key": randomUUID() });

/** The least that a schema allows. A route that needs more refuses it, both times alike. */
function exampleOf(schema) {
  if (schema.anyOf ?? schema.oneOf) return exampleOf((schema.anyOf ?? schema.oneOf)[0]);
  const given = schema.const ?? schema.examples?.[0] ?? schema.enum?.[0] ?? schema.default;
  if (given !== undefined) return given;
  const required = (schema.required ?? []).map((name) => [name, schema.properties?.[name] ?? {}]);
  const examples = {
    object: () => Object.fromEntries(required.map(([name, part]) => [name, exampleOf(part)])),
    array: () => Array.from({ length: schema.minItems ?? 0 }, () => exampleOf(schema.items)),
    string: () => (schema.pattern || schema.format ? "1" : "sample".slice(0, schema.maxLength)),
    integer: () => Math.max(schema.minimum ?? 1, 1),
    number: () => Math.max(schema.minimum ?? 1, 1),
    boolean: () => true,
  };
  return examples[schema.type]?.() ?? null;
}

async function countRows() {
  await site.platform.outbox.drain();
  const { rows } = await sql`
    select table_name, (xpath('//count/text()',
      query_to_xml(format('select count(*) from %I', table_name), false, true, '')))[1]::text as rows
    from information_schema.tables
    where table_schema = current_schema() and table_name !~ '^(outbox|table_rounds|lottery_draws|poker_hands)'
    order by 1`.execute(site.db);
  return rows;
}

test("every changing call that is sent again after a lost reply answers the same, and adds nothing", {
  timeout: 180_000,
}, async () => {
  const [staff, player] = [await newStaff(site), await site.newPlayer({ deposit: "5000" })];
  const { id: playerId } = await player.value("GET /wps/member/info");
  const changes = site.router.endpoints.filter(
    ({ route, poll, produces, signatureHeader }) =>
      !(route.startsWith("GET") || poll || produces || signatureHeader) &&
      !ENDS_THE_SESSION.test(route),
  );
  const made = [];
  for (const { route, body, access, movesMoney } of changes) {
    const path = route.replace("/players/:id", `/players/${playerId}`).replace(/:\w+/g, "1");
    const input = body && exampleOf(z.toJSONSchema(body, { io: "input", unrepresentable: "any" }));
    const headers = attempt();
    const send = async () => ({
      ...(await (access === "staff" ? staff : player).call(path, input ?? undefined, headers)),
      headers: undefined,
    });
    const first = await send();
    if (!first.success) continue;
    const before = await countRows();

    // A call that moves money may answer with how things stand now.
    expect(await send(), route).toMatchObject(movesMoney ? { success: true } : first);
    expect(await countRows(), route).toEqual(before);
    made.push(route);
  }
  expect(made.length).toBeGreaterThan(40);
});

test("two tries at once make one member, and both are logged in as that member", async () => {
  const [body, headers] = [registration(), attempt()];
  const register = () => site.visitor.call("PUT /wps/member/register", body, headers);

  const [first, second] = await Promise.all([register(), register()]);

  expect([first.status, second.status]).toEqual([200, 200]);
  expect(second.value).toEqual(first.value);
  expect(second.headers.getSetCookie()).toEqual(first.headers.getSetCookie());
  const stored = await site.db.selectFrom("tickets").selectAll().execute();
  expect(JSON.stringify(stored)).not.toContain(first.value.token);

  site.clock.advance(16 * MINUTE);
  expect((await register()).field).toBe("username");
});

test("an attempt belongs to its caller, and a refused one may be corrected", async () => {
  const [owner, other] = [await newStaff(site), await newStaff(site)];
  const headers = attempt();
  const add = (staff, username) =>
    staff.call("POST /admin/api/staff", { username, role: "support" }, headers);

  expect((await add(owner, "?")).status).toBe(400);
  expect((await add(owner, "newcomer")).status).toBe(200);
  expect((await add(other, "newcomer")).errorCode).toBe("staff_username_taken");
  const short = await owner.call("POST /admin/api/staff", {}, { "attempt-id": "1" });
  expect(short.errorCode).toBe("attempt_id_invalid");
});

async function loseOneReply(page, url: string) {
  await page.route(url, (route) => route.fetch().then(() => route.abort()), { times: 1 });
}

test("a visitor whose registration lost its reply taps again, and is logged in", async () => {
  const { page } = await openPhone(site);
  await visit(page, "/m/register");
  await page.getByLabel("Username").fill("second_tap");
  await page.locator("[name=password]").fill(PASSWORD);
  await page.locator("[name=confirmPassword]").fill(PASSWORD);
  await page.getByLabel("Date of birth").fill("1990-05-17");
  await page.getByLabel(/or older/).check();
  await loseOneReply(page, "**/wps/member/register");

  await page.getByRole("button", { name: "Create account" }).click();
  await page.getByText("No reply.").waitFor();
  await page.getByRole("button", { name: "Create account" }).click();

  await expect
    .poll(() => page.evaluate(() => localStorage.getItem("MC_SESSION_INFO")))
    .toContain("second_tap");
});

test("a reply on a case that lost its answer is sent again, and stands once", async () => {
  const player = await site.newPlayer({ deposit: "100" });
  const { roundId } = (await player.rollDice("10")).value;
  const { caseNumber } = await player.value("POST /wps/relay/cases", {
    requestKey: randomUUID(),
    kind: "round",
    reference: roundId,
    text: "Please check this roll.",
  });
  const { page } = await openDesk(site, await newStaff(site));
  await visit(page, `/admin/cases/${caseNumber}`);
  await page.getByRole("heading", { name: "Replay" }).waitFor();
  await page.getByLabel("Reply or note").fill("It was fair.");
  await loseOneReply(page, "**/messages");

  await page.getByRole("button", { name: "Reply to the player" }).click();
  await page.getByText("No reply from the server.").waitFor();
  await page.getByRole("button", { name: "Reply to the player" }).click();

  await expectText(page.getByLabel("Reply or note")).toBe("");
  expect(await page.getByText("It was fair.").count()).toBe(1);
});
