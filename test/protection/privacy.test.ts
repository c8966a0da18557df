import { sql } from "kysely";
import { expect, test } from "vitest";
import { recordChange } from "#modules/base/audit";
import { privacySettings, saveSettings, termsSettings } from "#modules/base/settings";
import { DAY } from "#platform/clock";
import { inTransaction } from "#platform/database/sql";
import { registration } from "#test/client";
import { submitIdentity, verifyIdentity } from "#test/identity";
import { siteForSuite } from "#test/site";
import { newStaff } from "#test/staff";
import { samplePhoto } from "../../src/server/adapters/sandbox/id-photos.ts";
import {
  holdings,
  impersonalTables,
} from "../../src/server/modules/desks/privacy/holdings/index.ts";
import { replaceKeys } from "../../src/server/replace-keys.ts";
import {
  givePaymentPassword,
  payByHand,
  readyPlayer,
  setRules,
  walletAccount,
} from "../cashier/support.ts";
import { check, fileOf } from "../moving-in/support.ts";
import { newTable, waiterAt } from "../poker/support.ts";
import { ownCopy, publicIdOf, tryDeposit } from "./support.ts";

const site = await siteForSuite();
site.clock.set("2030-03-08T04:00:00Z");
const owner = await newStaff(site);
await setRules(site, { pauseHours: 0 });

test("every table that refers to a member is copied and erased, or listed as holding nothing personal", async () => {
  const { rows } = await sql`
    with recursive referring (name) as (
      select table_name::text collate "C" from information_schema.columns
      where table_schema = current_schema()
        and column_name ~ '(member|player|agent)_ids?$|^username$' and table_name <> 'staff'
      union
      select conrelid::regclass::text from pg_constraint
      join referring on confrelid::regclass::text = name where contype = 'f'
    )
    select name from referring order by name`.execute(site.db);
  const known = new Set([
    ...Object.values(holdings).map(({ table }) => table),
    ...impersonalTables,
  ]);

  expect(
    rows.map(({ name }) => name).filter((name) => !known.has(name)),
    "Add these to src/server/modules/desks/privacy/holdings",
  ).toEqual([]);
});

test("every text or date of a member's row is erased, or listed here as saying nothing about them", async () => {
  const { rows } = await sql`
    select column_name as name from information_schema.columns
    where table_schema = current_schema() and table_name = 'members'
      and data_type not in ('boolean', 'smallint', 'bigint', 'timestamp with time zone')`.execute(
    site.db,
  );
  const erased = Object.keys(holdings.account.erase({}));

  expect(
    rows
      .map(({ name }) => name)
      .filter((name) => !erased.includes(name))
      .sort(),
  ).toEqual([
    "affiliate_code",
    "privacy_version",
    "public_id",
    "register_method",
    "status",
    "terms_version",
  ]);
});

test("a request is entered with its due date, and its answer reaches the player", async () => {
  const player = await site.newPlayer();
  await player.value("POST /wps/member/privacyRequests", { kind: "erasure", detail: "Forget me." });
  const letter = { username: player.username, kind: "access", detail: "By letter." };
  const log = (receivedOn) =>
    owner.call("POST /admin/api/privacy/requests", { ...letter, receivedOn });
  expect((await log("2030-03-09")).field).toBe("receivedOn");
  await log("2030-02-01");
  await ownCopy(site, player);

  const { list } = await owner.value("GET /admin/api/privacy/requests");
  expect(list).toMatchObject([
    { kind: "erasure", dueOn: "2030-04-07", isOverdue: false },
    { kind: "access", dueOn: "2030-03-03", isOverdue: true, loggedBy: owner.username },
  ]);
  const answer = { status: "refused", answer: "We must keep it for five years." };
  const send = () => owner.call(`POST /admin/api/privacy/requests/${list[0].id}/answer`, answer);
  expect([(await send()).status, (await send()).status]).toEqual([200, 409]);
  expect((await player.value("GET /wps/member/privacyRequests")).list).toMatchObject([
    { status: "open" },
    answer,
  ]);
  const register = await (await owner.fetch("GET /admin/api/privacy/requests.csv")).text();
  expect(register).toContain(`${player.username},access,Downloaded their own data.`);
});

test("changed terms stop deposits and bets until they are accepted, and never a withdrawal", async () => {
  const player = await readyPlayer(site, owner, { waived: false });
  const accept = (document, version) =>
    player.call("POST /wps/member/legal", { list: [{ document, version }] });
  await saveSettings(site.platform, termsSettings, { version: "2", text: "Be fair." });
  await saveSettings(site.platform, privacySettings, { version: "B", text: "We keep little." });

  expect((await tryDeposit(player)).errorCode).toBe("legal_text_changed");
  expect((await player.withdraw("500")).success).toBe(true);
  expect((await accept("terms", "1")).errorCode).toBe("legal_version_stale");
  expect((await accept("terms", "2")).value.list).toEqual([{ document: "privacy", version: "B" }]);
  expect((await player.rollDice("1")).data).toEqual({ link: "/m/privacy" });
  await accept("privacy", "B");

  expect((await player.rollDice("1")).success).toBe(true);
  expect((await (await site.newPlayer()).value("GET /wps/member/legal")).list).toEqual([]);
});

/** The tables that hold any of these, in the clear or encrypted. */
async function tablesHolding(details: RegExp) {
  const { rows: tables } =
    await sql`select tablename from pg_tables where schemaname = current_schema()`.execute(site.db);
  const found = [];
  for (const { tablename } of tables) {
    const { rows } =
      await sql`select to_json(found) as cells from ${sql.table(tablename)} as found`.execute(
        site.db,
      );
    const texts = rows.flatMap(({ cells }) =>
      Object.entries(cells).map(([name, cell]) =>
        name.startsWith("sealed") && cell
          ? site.platform.keyring.open(cell).toString()
          : JSON.stringify(cell),
      ),
    );
    if (texts.some((text) => details.test(text))) found.push(tablename);
  }
  return found.sort();
}

/** Leaves traces in as many places as a player can, then withdraws all, self-excludes and closes. */
async function liveAndLeave(identity, mobileNum) {
  const player = await readyPlayer(site, owner, {
    ...identity,
    registration: { username: "zenaida_q", mobileNum },
    account: { accountNumber: "09175550456", holderName: identity.payeeName },
  });
  const path = `/admin/api/players/${await publicIdOf(player)}`;
  const words = "About Zenaida Quibranza";
  await player.value("PUT /wps/member/info/nickname", { nickname: "Zenny" });
  await fetch(`${site.url}/wps/member/info/icon/photo`, {
    method: "POST",
    headers: {
      authorization: `Bearer ${player.session.token}`,
      "content-type": "application/octet-stream",
    },
    body: await samplePhoto("selfie"),
  });
  await player.value("POST /wps/relay/chat/messages", { text: words, messageKey: "message-1" });
  await player.value("POST /wps/relay/cases", {
    kind: "feedback",
    reference: "other",
    text: words,
    requestKey: "request-1",
  });
  await owner.value(`POST ${path}/notes`, { text: words });
  await recordChange(
    site.db,
    { username: owner.username, address: "local", now: site.clock.now() },
    { action: "launch.test-accounts", subject: "launch", before: [], after: ["zenaida_q"] },
  );
  await owner.value(`POST ${path}/adjustments`, { direction: "add", amount: "5", reason: words });
  const { value: round } = await player.rollDice("10");
  await owner.value(`POST /admin/api/rounds/${round.roundId}/void`, { reason: words });
  await owner.fetch(
    "POST /admin/api/restricted/import?list=exposed",
    `Name,ID number\nAn Alias,${identity.idNumber}`,
  );

  const [table, rival] = [await newTable(site, owner), await site.newPlayer({ deposit: "300" })];
  for (const seated of [rival, player]) await table.buyIn(seated, "200");
  await waiterAt(site)(table, rival);
  await table.move(player, "fold");
  for (const seated of [rival, player]) await table.setSeat(seated, "leaving");

  const twin = await site.newPlayer();
  await owner.value("PUT /admin/api/agents/placement", {
    username: "zenaida_q",
    upline: "",
    makesAgent: true,
    reason: words,
  });
  await owner.value("PUT /admin/api/agents/placement", {
    username: twin.username,
    upline: "zenaida_q",
    makesAgent: false,
    reason: words,
  });
  await verifyIdentity(site, twin, { staff: owner });
  await givePaymentPassword(site, twin);
  for (const [holder, holderName] of [
    [player, identity.payeeName],
    [twin, "Juan dela Cruz"],
  ]) {
    await holder.value(
      "POST /wps/member/bankCard",
      walletAccount({ accountNumber: "09175550999", holderName }),
    );
    await site.platform.outbox.drain();
  }
  await owner.value(`POST /admin/api/players/${await publicIdOf(twin)}/notes`, {
    text: "Knows zenaida_q.",
  });
  const { id } = await owner.value("POST /admin/api/compliance/cases", {
    username: "zenaida_q",
    title: words,
  });
  const inCase = `/admin/api/compliance/cases/${id}`;
  await owner.value(`PUT ${inCase}`, {
    owner: null,
    dueOn: "2030-03-15",
    report: "suspicious",
    grounds: words,
    version: 1,
  });
  await owner.value(`POST ${inCase}/close`, { status: "filed", filingReference: "STR-1" });

  await owner.value(`POST ${path}/exclusion`, { months: 120, reason: words });
  await payByHand(owner, (await player.withdraw(await player.balance())).value.id);
  const copy = await ownCopy(site, player);
  await player.value("POST /wps/member/close", { leavesBalance: false });
  await site.platform.outbox.drain();
  return { path, copy };
}

test("five years after closing, and not while on hold, no table has a person's details, and the books and the exclusion stand", async () => {
  const mobileNum = "09175550123";
  const identity = {
    payeeName: "Zenaida Quibranza",
    birthday: "1977-07-27",
    idNumber: "ZQ-7711-3355",
    address: "9 Kalachuchi Lane",
    permanentAddress: "4 Kalachuchi Road",
    placeOfBirth: "Kalachuchi Town",
    employer: "Kalachuchi Mills",
  };
  const details = /zenaida|quibranza|zenny|kalachuchi|1977-07-27|ZQ-7711|9175550123|9175550456/i;
  const { path, copy } = await liveAndLeave(identity, mobileNum);

  expect(copy).toMatchObject({
    account: { username: "zenaida_q", employer: "Kalachuchi Mills" },
    identityChecks: [{ idNumber: "ZQ-7711-3355" }],
    identityPhotos: Array(3).fill({ picture: expect.stringMatching(/^data:image\/webp/) }),
    payoutAccounts: Array(2).fill({ holderName: "Zenaida Quibranza" }),
    supportMessages: [{ text: "About Zenaida Quibranza" }],
  });
  const dossier = await (await owner.fetch(`GET ${path}/dossier.json`)).json();
  expect(dossier).toMatchObject({
    account: { username: "zenaida_q" },
    complianceCases: [{ filingReference: "STR-1" }],
    screeningMatches: [{ list: "exposed" }],
  });
  const withheld = Object.keys(dossier).filter((name) => !(name in copy));
  expect(withheld).toEqual(
    expect.arrayContaining([
      "alerts",
      "complianceCases",
      "screeningMatches",
      "staffNotes",
      "legalHold",
    ]),
  );
  const [match] = (await owner.value("GET /admin/api/restricted/matches")).list;
  const verdict = { status: "confirmed", reason: "The same person" };
  await owner.value(`POST /admin/api/restricted/matches/${match.id}`, verdict);
  const historyFor = async (reader) => JSON.stringify(await reader.value(`GET ${path}/protection`));
  expect(await historyFor(owner)).toContain("screening list");
  expect(await historyFor(await newStaff(site, "support"))).not.toContain("screening list");
  const heldIn = await tablesHolding(details);
  expect(heldIn).toEqual(
    expect.arrayContaining([
      "audit_log",
      "barred_details",
      "compliance_alerts",
      "payout_accounts",
      "poker_hands",
      "transfers",
    ]),
  );

  async function runOn(day: string) {
    site.clock.set(`${day}T04:00:00Z`);
    await site.platform.jobs.runNow("anonymise-accounts");
    return newStaff(site);
  }
  let staff = await runOn("2035-03-07");
  await staff.value(`PUT ${path}/legal-hold`, { isHeld: true, reason: "A court's order" });
  staff = await runOn("2035-03-09");
  expect(await staff.value(`GET ${path}/retention`)).toMatchObject({
    anonymisedAt: null,
    obstacles: ["A legal hold."],
  });
  await staff.value(`PUT ${path}/legal-hold`, { isHeld: false, reason: "Zenaida's suit is over" });
  staff = await runOn("2035-03-10");

  expect(await tablesHolding(details)).toEqual([]);
  const left = await (await staff.fetch(`GET ${path}/dossier.json`)).json();
  expect(left).toMatchObject({
    identityPhotos: [],
    logins: [],
    transactions: dossier.transactions.map(({ amount }) => ({ amount })),
  });
  expect(await site.db.selectFrom("uploads").select("id").execute()).toEqual([]);
  expect(await site.ledgerProblems()).toEqual([]);
  expect((await staff.call(`POST ${path}/reopen`, { reason: "Asked" })).errorCode).toBe(
    "account_anonymised",
  );
  for (const tab of ["", "/ledger", "/bets", "/linked", "/protection", "/risk-rating"])
    await staff.value(`GET ${path}${tab}`);
  await replaceKeys(site.platform);
  const signUp = () => site.visitor.call("PUT /wps/member/register", registration({ mobileNum }));
  expect((await signUp()).errorCode).toBe("mobile_barred");
  const imported = await check(staff, fileOf([{ Username: "returner", Mobile: mobileNum }]));
  expect(imported.value.problems).toMatchObject([{ message: expect.stringContaining("a break") }]);
  const again = await submitIdentity(site, await site.newPlayer(), { idNumber: identity.idNumber });
  expect(again.errorCode).toBe("id_number_barred");

  site.clock.advance(6 * 365 * DAY);
  await site.platform.jobs.runNow("forget-lapsed-bars");
  expect(await site.db.selectFrom("barredDetails").selectAll().execute()).toEqual([]);
});

test("not even anonymising can change an amount in the books", async () => {
  for (const [table, change] of [
    ["entries", "amount = 1"],
    ["transfers", "kind = 'other'"],
  ]) {
    const attempt = inTransaction(site.db, async (tx) => {
      await sql`select set_config('evenhand.erasing', ${table}, true)`.execute(tx);
      await sql.raw(`update ${table} set ${change}`).execute(tx);
    });
    await expect(attempt).rejects.toThrow("append-only");
  }
});
