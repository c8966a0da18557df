import { sql } from "kysely";
import { describe, expect, test } from "vitest";
import { pesos } from "#maths/money";
import { openBooks, placeHold } from "#modules/base/ledger";
import { DAY } from "#platform/clock";
import { inTransaction } from "#platform/database/sql";
import { PASSWORD } from "#test/client";
import { verifyIdentity } from "#test/identity";
import { siteForSuite } from "#test/site";
import { newStaff } from "#test/staff";

const site = await siteForSuite();

async function newPlayer(options?) {
  const player = await site.newPlayer(options);
  const { id } = await player.value("GET /wps/member/info");
  return { ...player, id, path: `/admin/api/players/${id}` };
}

describe("finding and seeing a player", async () => {
  const player = await newPlayer({
    username: "juan_88",
    mobileNum: "0917 123 4567",
    deposit: "100",
  });
  await newPlayer({ username: "juanx88" });
  const { value: round } = await player.rollDice("1");
  const [support, compliance] = [
    await newStaff(site, "support"),
    await newStaff(site, "compliance"),
  ];
  const search = (text: string, more = {}) =>
    support.value(`GET /admin/api/players?${new URLSearchParams({ search: text, ...more })}`);

  test.each([
    " JUAN_",
    "+63 917-123-4567",
    "639171234567",
    "9171234567",
    "+63 0917 123 4567",
    player.id,
    `#${round.roundId}`,
  ])("%j finds the player", async (text) => {
    expect((await search(text)).list.map((found) => found.username)).toEqual(["juan_88"]);
  });

  test("a legal name or an ID number finds a player only for staff who may see those, and is logged", async () => {
    const named = await newPlayer({ username: "lucky_one" });
    await verifyIdentity(site, named, { payeeName: "José dela Peña", idNumber: "P123-4567-A" });
    const find = async (text: string) =>
      (await compliance.value(`GET /admin/api/players?search=${encodeURIComponent(text)}`)).list;
    for (const text of ["PENA, jose", "delape", "p1234567a"]) {
      expect(await find(text)).toMatchObject([{ username: "lucky_one" }]);
      expect((await search(text)).list).toEqual([]);
    }
    for (const text of ["jose cruz", "jo%pena", "jo％pena", "jos_", "P123-4567"]) {
      expect(await find(text)).toEqual([]);
    }
    const { list } = await compliance.value("GET /admin/api/audit?search=find-by-identity");
    expect(list.map(({ after }) => after.by)).toEqual(["ID number", "legal name", "legal name"]);
  });

  test("a long result pages by key, with no gap or repeat", async () => {
    await sql`
      with added as (
        insert into members (public_id, username, type, created_at)
        select 'id' || n, 'crowd' || n, 0, now() from generate_series(100, 219) as n returning id
      ) insert into wallets (member_id, book) select id, 'real' from added`.execute(site.db);
    const found = [];
    for (let cursor = ""; cursor !== null; ) {
      const page = await search("crowd", { cursor });
      found.push(...page.list.map((row) => row.username));
      cursor = page.nextCursor;
    }
    expect(found).toEqual(Array.from({ length: 120 }, (_, index) => `crowd${index + 100}`));
  });

  test("the phone is masked everywhere, and revealing it needs the permission and is logged", async () => {
    const replies = await Promise.all(
      ["", "/ledger", "/bets", "/logins", "/devices", "/notes", "/linked"].map((part) =>
        support.value(`GET ${player.path}${part}`),
      ),
    );
    expect(replies[0].mobileNum).toBe("+63•••••••567");
    expect(JSON.stringify([replies, await search("juan")])).not.toMatch(/9171234567|1990-05-17/);
    expect((await support.call(`POST ${player.path}/reveal`)).status).toBe(403);

    expect((await compliance.value(`POST ${player.path}/reveal`)).details).toEqual({
      mobileNum: "+639171234567",
      birthday: "1990-05-17",
    });
    expect(
      (await compliance.value("GET /admin/api/audit?subject=player:juan_88")).list,
    ).toMatchObject([{ action: "player.reveal", author: compliance.username }]);
  });
});

test("accounts are linked by device, phone and ID, while a shared address is only a hint", async () => {
  const [first, sameDevice, samePhone, sameId, stranger] = await Promise.all(
    [1, 2, 3, 4, 5].map(() => newPlayer()),
  );
  for (const { username } of [first, sameDevice]) {
    await site.visitor.value(
      "POST /wps/session/login",
      { username, password: PASSWORD },
      { cookie: `device=${"a".repeat(32)}` },
    );
  }
  const share = (values, { username }) =>
    site.db
      .updateTable("members")
      .set(values)
      .where("username", "in", [first.username, username])
      .execute();
  await share({ mobileNum: "+639170000001" }, samePhone);
  await share({ idNumberHash: "same" }, sameId);

  const { linked, hints } = await (await newStaff(site)).value(`GET ${first.path}/linked`);
  expect(Object.fromEntries(linked.map(({ id, sharing }) => [id, sharing[0]]))).toEqual({
    [sameDevice.id]: "device",
    [samePhone.id]: "phone",
    [sameId.id]: "ID",
  });
  expect(hints.map((hint) => hint.id)).toContain(stranger.id);
});

test("withdrawals, bonuses and transfers freeze separately, for a selection", async () => {
  const staff = await newStaff(site, "compliance");
  const players = [await newPlayer({ deposit: "100" }), await newPlayer({ deposit: "100" })];
  const [memberId, otherId] = await Promise.all(players.map(site.memberIdOf));
  const amount = pesos("1");
  const freeze = (freezes: string[], isFrozen: boolean) =>
    staff.value("PUT /admin/api/freezes", {
      playerIds: players.map(({ id }) => id),
      freezes,
      isFrozen,
      reason: "Linked",
    });
  const refusals = () =>
    inTransaction(site.db, async (tx) => {
      const books = await openBooks(tx, [memberId, otherId], site.clock);
      const bonus = books.post({
        kind: "bonus",
        reference: "test",
        lines: [
          { account: "bonuses", amount: -amount },
          { account: "bonus", memberId, amount },
        ],
      });
      const transfer = books.post({
        kind: "settlement",
        reference: "test",
        lines: [
          { account: "cash", memberId, amount: -amount },
          { account: "cash", memberId: otherId, amount },
        ],
      });
      const hold = await placeHold(books, {
        reference: `test ${Math.random()}`,
        memberId: otherId,
        amount,
      });
      await tx.deleteFrom("holds").execute();
      return [hold, bonus, transfer].map((refusal) => refusal?.code);
    });

  await freeze(["withdrawals", "transfers"], true);
  expect(await refusals()).toEqual(["withdrawals_frozen", undefined, "transfers_frozen"]);
  await freeze(["bonuses"], true);
  await freeze(["withdrawals"], false);
  expect(await refusals()).toEqual([undefined, "bonuses_frozen", "transfers_frozen"]);
  expect((await players[0].rollDice("1")).status).toBe(200);
});

describe("adjusting a balance", () => {
  const adjust = (staff, player, amount: string, changes = {}, headers = {}) =>
    staff.call(
      `POST ${player.path}/adjustments`,
      { direction: "add", amount, reason: "Goodwill", ...changes },
      headers,
    );

  test("it needs a reason, moves money once for its key, and books a debt for money already spent", async () => {
    const [staff, player] = [await newStaff(site, "cashier"), await newPlayer()];
    expect((await adjust(staff, player, "50", { reason: " " })).field).toBe("reason");
    await Promise.all(
      [1, 2, 3].map(() => adjust(staff, player, "₱1,000.50", {}, { "idempotency-key": "once" })),
    );
    expect(await player.balance()).toBe("1000.50");

    await adjust(staff, player, "1,200", { direction: "take" });
    expect((await staff.value(`GET ${player.path}`)).balances).toMatchObject({
      cash: "0.00",
      debt: "199.50",
    });
    expect(await site.ledgerProblems()).toEqual([]);
  });

  test("above the threshold, counted over 24 hours, it waits for a second person and is made once", async () => {
    const [asker, second, third, player] = [
      await newStaff(site),
      await newStaff(site, "cashier"),
      await newStaff(site, "manager"),
      await newPlayer(),
    ];
    expect((await adjust(asker, player, "5000")).value.status).toBe("made");
    const { value: waiting } = await adjust(asker, player, "0.01");
    expect([waiting.status, await player.balance()]).toEqual(["waiting", "5000.00"]);

    const approve = (staff) =>
      staff.call(`POST /admin/api/adjustments/${waiting.id}/decision`, {
        approve: true,
        reason: "Checked",
      });
    expect((await approve(asker)).errorCode).toBe("adjustment_own");
    expect(
      (await Promise.all([approve(second), approve(third)])).map((reply) => reply.status).sort(),
    ).toEqual([200, 409]);
    expect(await player.balance()).toBe("5000.01");

    site.clock.advance(DAY);
    const nextDay = await newStaff(site);
    await nextDay.value("PUT /admin/api/adjustments/threshold", { threshold: "100", version: 0 });
    expect((await adjust(nextDay, player, "100.01")).value.status).toBe("waiting");
  });
});

test("recovery gives one answer to anyone, and changes an account only after an identity check", async () => {
  const [staff, player] = [await newStaff(site, "support"), await newPlayer({ deposit: "1500" })];
  const ask = (account: string) =>
    site.visitor.value("POST /wps/relay/recovery", {
      account,
      contact: "me@example.com",
      text: "Lost my phone",
      requestKey: "12345678",
    });
  expect(await ask("nobody_here")).toEqual({ caseNumber: "1001" });
  expect(await ask(player.username.toUpperCase())).toEqual({ caseNumber: "1002" });
  const onCase = (action: string, body) => staff.call(`POST /admin/api/cases/1002/${action}`, body);
  const reason = "Verified by call";

  expect((await onCase("password", { reason })).errorCode).toBe("identity_not_checked");
  expect((await onCase("identity-check", { birthday: "1990-05-17" })).errorCode).toBe(
    "identity_needs_two_proofs",
  );
  expect(
    (await onCase("identity-check", { birthday: "1990-05-17", lastDeposit: "100" })).message,
  ).toBe("At least one answer does not match the account. Tries left: 4.");
  expect(
    (await onCase("identity-check", { birthday: "1990-05-17", lastDeposit: "P1,500" })).status,
  ).toBe(200);

  expect((await onCase("phone", { mobileNum: "0918 765 4321", reason })).status).toBe(200);
  const { temporaryPassword } = (await onCase("password", { reason })).value;
  expect((await player.call("GET /wps/wallets/gcs")).status).toBe(401);
  expect(
    (
      await site.visitor.call("POST /wps/session/login", {
        username: player.username,
        password: temporaryPassword,
      })
    ).status,
  ).toBe(200);
  expect(await staff.value(`GET ${player.path}`)).toMatchObject({
    mobileNum: "+63•••••••321",
    mustChangePassword: true,
  });
});
