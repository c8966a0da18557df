import { readFile } from "node:fs/promises";
import { expect, test } from "vitest";
import { createTestClock } from "#test/clock";
import { siteForSuite } from "#test/site";
import { newStaff } from "#test/staff";
import { playerAtNonce, useKnownSeeds } from "../games/known-seeds.ts";
import { draft, join, publish } from "../promotions/support.ts";

const clock = createTestClock();
clock.set("2026-11-10T04:00:00Z");
const site = await siteForSuite({ clock });
let staff = await newStaff(site);

const REPORTS = "/admin/api/reports";
const WINNING_NONCE = 2_655;
const statementOf = (month: string) => staff.value(`GET ${REPORTS}/statement?month=${month}`);
const sign = (signer, month: string, fingerprint: string) =>
  signer.call(`POST ${REPORTS}/statement/sign`, { month, fingerprint });
const voidRound = ({ roundId }) =>
  staff.value(`POST /admin/api/rounds/${roundId}/void`, { reason: "A fault in the game" });

async function winJackpot() {
  const player = await playerAtNonce(site, WINNING_NONCE);
  const round = await player.value("POST /wps/game/play", { gameId: "diamond-row", stake: "100" });
  return { player, ...round };
}

async function setPeriods(section: string, periods: object[]) {
  const path = `/admin/api/settings/${section}`;
  const { version } = await staff.value(`GET ${path}`);
  return staff.call(`PUT ${path}`, { value: { periods }, version });
}

let ana: Awaited<ReturnType<typeof winJackpot>>;

test("the month that the docs work by hand equals the statement", async () => {
  const rates = { percentByType: { RNG: "30" }, countsBonusPlay: true, minimumShare: "₱2,000" };
  await staff.value(`PUT ${REPORTS}/rates`, { month: "2026-11", version: 0, ...rates });
  ana = await winJackpot();
  const ben = await winJackpot();
  await voidRound(ben);
  const cora = await site.newPlayer({ deposit: "10000" });
  await useKnownSeeds(site, cora, 1);
  for (let roll = 0; roll < 10; roll += 1) await cora.rollDice("1000", undefined, { under: 2 });

  const { total, levies, leviesDue, withholding, movements } = await statementOf("2026-11");
  const docs = await readFile("docs/tax.md", "utf8");
  const rows = [...docs.matchAll(/^\| (.+?) +\|.*\| +([\d,]+\.\d+) \|$/gm)];
  expect({
    Stakes: total.stakes,
    Payouts: total.payouts,
    "Gross revenue": total.grossRevenue,
    "Regulator's share by its rate": levies[0].computed,
    "Regulator's share due": levies[0].due,
    [levies[1].name]: levies[1].due,
    "Levies due": leviesDue,
    "Tax withheld": withholding.withheld,
    "Given back": withholding.returned,
    "Tax due": withholding.due,
    "Closing balances": movements.at(-1).total,
  }).toEqual(Object.fromEntries(rows.map(([, line, pesos]) => [line, pesos.replace(",", "")])));
  expect(await ben.player.balance()).toBe("1000.00");
  expect(await site.ledgerProblems()).toEqual([]);
});

test("the winner sees the tax on the receipt, the round and the transactions", async () => {
  expect(ana).toMatchObject({ payout: "5001.50", withheld: "1000.30", sumBalance: "4901.20" });
  const read = (path: string) => ana.player.value(`GET /wps/member/${path}`);
  expect((await read(`records/bets/${ana.roundId}`)).withheld).toBe("1000.30");
  expect((await read("records/transactions")).list[0]).toMatchObject({
    type: "tax",
    amount: "-1000.30",
  });
  expect((await read("statement")).lines).toContainEqual({ item: "tax", amount: "-1000.30" });
});

test("two people sign an ended month, on the same figures, and it then never changes", async () => {
  const whileOpen = await sign(staff, "2026-11", (await statementOf("2026-11")).fingerprint);
  expect(whileOpen.errorCode).toBe("month_open");
  clock.set("2026-12-02T04:00:00Z");
  staff = await newStaff(site);
  const second = await newStaff(site, "compliance");
  const first = await statementOf("2026-11");
  await sign(staff, "2026-11", first.fingerprint);
  await second.value(`POST ${REPORTS}/statement/discard`, { month: "2026-11" });
  expect((await sign(staff, "2026-11", first.fingerprint)).value).toEqual({ status: "waiting" });
  expect((await sign(staff, "2026-11", first.fingerprint)).errorCode).toBe(
    "month_needs_second_person",
  );
  expect((await second.value("GET /admin/api/waiting")).months).toBe(1);

  const rates = { ...first.rates, month: "2026-11", minimumShare: "0" };
  await staff.value(`PUT ${REPORTS}/rates`, rates);
  expect((await sign(second, "2026-11", first.fingerprint)).errorCode).toBe("month_changed");
  const { fingerprint, signOff } = await statementOf("2026-11");
  expect(signOff).toBeNull();
  expect((await sign(second, "2026-11", fingerprint)).value).toEqual({ status: "waiting" });
  expect((await sign(staff, "2026-11", fingerprint)).value).toEqual({ status: "signed" });

  const late = await staff.call(`PUT ${REPORTS}/rates`, { ...rates, version: 2 });
  expect(late.errorCode).toBe("month_signed");
  await voidRound(ana);
  expect(await statementOf("2026-11")).toMatchObject({
    leviesDue: "1784.475",
    withholding: { due: "1000.30" },
    signOff: { preparedBy: second.username, confirmedBy: staff.username },
  });
  expect(await statementOf("2026-12")).toMatchObject({ withholding: { due: "-1000.30" } });
});

test("the register lists a void in the month of the void", async () => {
  const linesOf = async (query: string) => {
    const text = await (await staff.fetch(`GET ${REPORTS}/withholding.csv?${query}`)).text();
    const rows = text
      .trim()
      .split("\r\n")
      .slice(1)
      .map((line) => line.split(","));
    return rows.map((cells) => [cells[0], cells[1], cells.at(-1)].join(" "));
  };
  expect(await linesOf("from=2026-11-01&to=2026-11-30")).toEqual([
    "2026-11-10 Withheld 1000.30",
    "2026-11-10 Voided -1000.30",
    "2026-11-10 Withheld 1000.30",
  ]);
  const december = "from=2026-12-01&to=2026-12-31";
  expect(await linesOf(december)).toEqual(["2026-12-02 Voided -1000.30"]);
  expect((await staff.value(`GET ${REPORTS}/withholding?${december}`)).list).toMatchObject([
    { roundId: ana.roundId, prize: "5001.50", percent: 20, amount: "1000.30" },
  ]);
});

test("a rate and a threshold apply from their day, and voided wins are back in the pool", async () => {
  await setPeriods("withholding", [
    { from: "2026-12-03", percent: 12.5, above: 5_000 },
    { from: "2026-01-01", percent: 20, above: 10_000 },
  ]);
  expect(await winJackpot()).toMatchObject({ payout: "5004.50", sumBalance: "5904.50" });
  clock.set("2026-12-02T16:00:00Z");
  staff = await newStaff(site);
  const { player, withheld } = await winJackpot();
  expect(withheld).toBe("625.18");
  expect((await player.value("GET /wps/game/jackpot")).withholding).toEqual({
    percent: 12.5,
    above: "5000.00",
  });
  expect(await site.ledgerProblems()).toEqual([]);
});

test("an offer above a cap is refused, and one that a new cap overtakes cannot be joined", async () => {
  const save = (percent: number, changes = {}) =>
    staff.call("PUT /admin/api/promotions", draft({ trigger: "cashback", percent }, changes));
  expect((await save(15.5)).message).toContain("capped at 15%");
  const id = await publish(staff, { trigger: "cashback", percent: 15 });
  const caps = { from: "2026-12-01", cashbackPercent: 10, turnoverPercent: 0.5 };
  expect((await setPeriods("offerCaps", [caps])).success).toBe(true);
  expect((await join(await site.newPlayer(), id)).errorCode).toBe("promotion_unavailable");
  expect((await save(15, { id, version: 1, enabled: false })).success).toBe(true);

  const later = { ...caps, from: "2027-01-01", turnoverPercent: 0.4 };
  expect((await setPeriods("offerCaps", [caps, later])).errorCode).toBe("rebate_above_cap");
  const vip = await staff.value("GET /admin/api/settings/vip");
  vip.value.levels.at(-1).rebates.slots = 0.6;
  expect((await staff.call("PUT /admin/api/settings/vip", vip)).errorCode).toBe("rebate_above_cap");
});
