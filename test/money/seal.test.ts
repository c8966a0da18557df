import { sql } from "kysely";
import { describe, expect, test } from "vitest";
import { pesos } from "#maths/money";
import { openBooks } from "#modules/base/ledger";
import { siteForSuite } from "#test/site";
import { newStaff } from "#test/staff";
import { newTable, waiterAt } from "../poker/support.ts";
import { atVendor, fakeHub88, listed } from "../vendors/fake-hub88.ts";
import { credit } from "./books.ts";

const hub = await fakeHub88([listed("alpha")]);

async function nightlyChecksOf(engine: "postgres" | "embedded") {
  const site = await siteForSuite({ engine, env: { ...hub.env, LOG_LEVEL: "silent" } });
  site.clock.set(new Date());
  const rowsOf = async (query: string) => (await sql.raw(query).execute(site.db)).rows;
  const valueFrom = async (query: string) => Object.values((await rowsOf(query))[0])[0];

  /** Gives the count of problems. */
  async function night() {
    site.clock.advance(1_000);
    await site.platform.jobs.runNow("verify-ledger");
    return valueFrom("select problems from ledger_checks");
  }

  return {
    site,
    night,
    valueFrom,
    sealedEntry: () => valueFrom("select max(last_id) from sealed_slices where source = 'entries'"),
    lastEntry: () => valueFrom("select max(id) from entries"),
    /** As somebody could who has the database's own password. */
    async tamper(...statements: string[]) {
      await site.db.transaction().execute(async (tx) => {
        await sql`set local session_replication_role = replica`.execute(tx);
        for (const statement of statements) await sql.raw(statement).execute(tx);
      });
    },
    async expectAllWell() {
      expect(await night()).toBe(0);
      expect(await site.ledgerProblems()).toEqual([]);
    },
  };
}

describe.each(["postgres", "embedded"] as const)("the seal on %s", async (engine) => {
  const { site, night, valueFrom, sealedEntry, lastEntry, tamper, expectAllWell } =
    await nightlyChecksOf(engine);
  const player = await site.newPlayer({ deposit: "1000" });
  const memberId = await site.memberIdOf(player);

  test("staff see how far the seal and the recount have come", async () => {
    const staff = await newStaff(site);
    const read = () => staff.value("GET /admin/api/books-check");
    expect(await read()).toEqual({ checkedAt: null, sealedAt: null, recountedSince: null });

    const nights = [];
    for (let count = 0; count < 6; count += 1) {
      await player.rollDice("10");
      expect(await night()).toBe(0);
      nights.push(site.clock.now().toISOString());
    }
    expect(await read()).toEqual({
      checkedAt: nights[5],
      sealedAt: nights[5],
      recountedSince: nights[4],
    });
    expect(await sealedEntry()).toBe(await lastEntry());
  });

  test.each([
    [
      "entry",
      "update entries set balance_after = balance_after + $ where id = (select max(id) from entries where member_id is not null)",
    ],
    ["round", "update rounds set stake = stake + $ where id = (select max(id) from rounds)"],
    ["balance", `update wallets set cash = cash + $ where member_id = ${memberId}`],
  ])("a changed new %s is found that night, and is not sealed", async (_, change) => {
    const sealed = await sealedEntry();
    await player.rollDice("10");
    await tamper(change.replace("$", "1"));
    expect(await night()).toBe(1);
    expect(await sealedEntry()).toBe(sealed);

    await tamper(change.replace("$", "-1"));
    expect(await night()).toBe(0);
    expect(await sealedEntry()).toBe(await lastEntry());
  });

  test.each([
    ["entries", "update entries set amount = amount + $ where id = 1"],
    ["rounds", "update rounds set member_id = member_id + $ where id = 1"],
    [
      "transfers",
      "update transfers set created_at = created_at + $ * interval '1 day' where id = 1",
    ],
  ])(
    "changed old %s are found by the recount until mended, and at once in full",
    async (table, change) => {
      await tamper(change.replace("$", "1"));
      expect(await site.ledgerProblems()).toContainEqual(
        expect.stringMatching(`^the ${table} 1 to \\d+ have changed since they were sealed$`),
      );
      // Nine slices, at three a night.
      await night();
      await night();
      expect([await night(), await night()]).toEqual([1, 1]);

      await tamper(change.replace("$", "-1"));
      await expectAllWell();
    },
  );

  test("a balance cannot be raised by raising its sealed total too", async () => {
    const raise = (amount: number) =>
      tamper(
        `update wallets set cash = cash + ${amount} where member_id = ${memberId}`,
        `update sealed_totals set amount = amount + ${amount} where tally = 'cash' and subject = '${memberId}'`,
      );
    await raise(500);
    expect(await night()).toBe(1);
    expect(await site.ledgerProblems()).toContain(
      "the sealed totals are not the sum of the sealed slices",
    );
    await raise(-500);
  });

  test("a bet that is sealed open, settled and then rolled back raises no alarm and hides nothing", async () => {
    const { bet, win, rollback } = await atVendor(site, hub);
    const changeStake = (amount: number, status: string) =>
      tamper(`update rounds set stake = stake + ${amount} where status = '${status}'`);
    async function expectChangeFound(status: string) {
      await expectAllWell();
      await changeStake(1, status);
      expect(await night()).toBeGreaterThan(0);
      await changeStake(-1, status);
    }

    expect(await bet("a", 10)).toBe("OK 990");
    await expectChangeFound("open");
    expect(await win("b", "a", 25)).toBe("OK 1015");
    await player.rollDice("10");
    await expectAllWell();
    expect(
      await valueFrom(
        "select open_ids::text from sealed_slices where source = 'rounds' order by last_id desc",
      ),
    ).toBe("{}");
    expect(await rollback("c", "b")).toBe("OK 990");
    await expectAllWell();
    expect(await rollback("d", "a")).toBe("OK 1000");
    await expectChangeFound("reversed");
  });

  test("a hand of poker may be sealed in the middle", async () => {
    const table = await newTable(site, await newStaff(site));
    const rival = await site.newPlayer({ deposit: "1000" });
    await table.buyIn(player, "200");
    await table.buyIn(rival, "300");
    await waiterAt(site)(table, player);
    await table.move(rival, "raise", "300");
    await expectAllWell();
    expect((await table.move(player, "call")).value.hand.result.rake).not.toBe("0.00");
    await expectAllWell();
  });

  test("a long history is cut into slices, even through a transfer", async () => {
    const sealed = await sealedEntry();
    await valueFrom(`select setval(pg_get_serial_sequence('entries', 'id'), ${sealed + 999_999n})`);
    await (await site.newPlayer({ deposit: "100" })).rollDice("10");
    await expectAllWell();

    expect(
      await valueFrom(
        `select count(*) from sealed_slices where source = 'entries' and last_id > ${sealed}`,
      ),
    ).toBe(2n);
    expect(await valueFrom("select count(*) from sealed_totals where tally = 'transfer'")).toBe(0n);
  });

  // The embedded database has one connection, so nothing there commits out of order.
  if (engine === "embedded") return;
  test("a transfer that commits after later ones is waited for", async () => {
    const other = await site.newPlayer({ deposit: "100" });
    const late = await site.db.startTransaction().execute();
    const books = await openBooks(late, [memberId], site.clock);
    books.postCovered(credit(memberId, pesos("5"), "cash", "adjustments"));
    await books.save();
    await other.rollDice("10");

    const checking = night();
    const waits =
      "select count(*) from pg_stat_activity where datname = current_database() and query like '%from pg_locks%' and pid <> pg_backend_pid()";
    await expect.poll(() => valueFrom(waits), { timeout: 10_000 }).toBeGreaterThan(0n);
    await late.commit().execute();

    expect(await checking).toBe(0);
    expect(await sealedEntry()).toBe(await lastEntry());
    await expectAllWell();
  });
});
