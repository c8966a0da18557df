import type { TableView } from "#contract/poker";
import {
  addTable,
  buyIn,
  changeSeat,
  listDeskTables,
  makeHoldemMove,
  viewTable,
} from "#modules/products/poker";
import { HOUR, SECOND, shifted } from "#platform/clock";
import type { Platform } from "#platform/platform";
import { payDemoDeposit } from "./demo-deposit.ts";
import { demoMember } from "./demo-members.ts";
import { accepted, at, type DemoStep, demoAuthor } from "./demo-step.ts";

const TABLES: [name: string, seatCount: number, bigBlind: number][] = [
  ["Sampaguita", 6, 2],
  ["Boracay", 6, 10],
  ["Mayon", 6, 50],
  ["Intramuros", 6, 200],
  ["Taal", 2, 2],
  ["Apo", 2, 20],
];
const TONGITS_TABLES: [name: string, stake: number][] = [
  ["Quiapo", 1],
  ["Binondo", 5],
  ["Vigan", 20],
];
const PLAYERS = ["demo", "demo_shark", "demo_river"];
const MOVES_A_VISIT = 20;

interface Sitter {
  id: bigint;
  sessionId: null;
}

export const demoPokerTables: DemoStep = {
  name: "poker tables",
  async run(platform) {
    const { list } = await listDeskTables(platform.db);
    for (const [name, seatCount, bigBlind] of TABLES.slice(list.length)) {
      const blinds = (count: number): string => String(bigBlind * count);
      const stakes = { smallBlind: blinds(0.5), bigBlind: blinds(1), rakeCap: blinds(3) };
      const buyIns = { minBuyIn: blinds(20), maxBuyIn: blinds(100) };
      const terms = {
        kind: "holdem" as const,
        name: `${name} (demo)`,
        seatCount,
        rakePercent: 4,
        turnSeconds: 20,
        isOpen: true,
      };
      accepted(await addTable(platform, demoAuthor(platform), { ...terms, ...stakes, ...buyIns }));
    }
  },
};

export const demoTongitsTables: DemoStep = {
  name: "tongits tables",
  async run(platform) {
    const made = (await listDeskTables(platform.db)).list.filter(({ kind }) => kind === "tongits");
    for (const [name, stake] of TONGITS_TABLES.slice(made.length)) {
      const stakes = (count: number): string => String(stake * count);
      const amounts = { smallBlind: stakes(1), bigBlind: stakes(1), rakeCap: stakes(1) };
      const buyIns = { minBuyIn: stakes(40), maxBuyIn: stakes(200) };
      const terms = {
        kind: "tongits" as const,
        name: `${name} (demo)`,
        seatCount: 3,
        rakePercent: 4,
        turnSeconds: 30,
        isOpen: true,
      };
      accepted(await addTable(platform, demoAuthor(platform), { ...terms, ...amounts, ...buyIns }));
    }
  },
};

export const demoPokerHands: DemoStep = {
  name: "past poker hands",
  async run(platform) {
    const { list } = await listDeskTables(platform.db);
    const tableId = list.find(({ kind }) => kind === "holdem")?.id ?? "";
    const hoursAgo = (hours: number): Date => shifted(platform.clock.now(), -hours * HOUR);
    const start = hoursAgo(47);
    const sitters: Sitter[] = [];
    for (const username of PLAYERS) sitters.push(await fund(at(platform, start), username));
    for (const moment of [start, hoursAgo(30)]) await visit(platform, moment, tableId, sitters);
  },
};

async function fund(platform: Platform, username: string): Promise<Sitter> {
  const { id } = await demoMember(platform, username);
  await payDemoDeposit(platform, { memberId: id, amount: "500", retryKey: "demo poker deposit" });
  return { id, sessionId: null };
}

/** The running site may move the table on by the real clock, so a refused move is no fault here. */
async function visit(
  site: Platform,
  start: Date,
  tableId: string,
  sitters: Sitter[],
): Promise<void> {
  let platform = at(site, start);
  for (const sitter of sitters) {
    await buyIn(platform, sitter, { tableId, amount: "100" }, `demo poker ${start.getTime()}`);
  }
  for (let move = 1; move <= MOVES_A_VISIT && !site.background.stopping.aborted; move += 1) {
    platform = at(site, shifted(start, move * 7 * SECOND));
    for (const sitter of sitters) {
      const { hand, choices } = accepted(await viewTable(platform, sitter.id, tableId));
      if (!hand || !choices) continue;
      const order = {
        tableId,
        handId: hand.id,
        step: hand.step,
        ...choose(choices, move + start.getUTCDate()),
      };
      await makeHoldemMove(platform, sitter, order);
      break;
    }
  }
  for (const sitter of sitters) await changeSeat(platform, sitter, { tableId, status: "leaving" });
}

function choose({ toCall, raise }: NonNullable<TableView["choices"]>, move: number) {
  if (raise && move % 4 === 0) return { kind: "raise", to: raise.min } as const;
  if (toCall === "0.00") return { kind: "check" } as const;
  return { kind: move % 5 === 0 ? "fold" : "call" } as const;
}
