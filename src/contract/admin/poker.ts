import { z } from "zod";
import { endpoint } from "../endpoint.ts";
import { amount, day, moment, pageOf, pageQuery, recordId, typedAmount } from "../fields.ts";
import { pokerHand, pokerSeat, pokerTable } from "../poker.ts";
import { tongitsHand } from "../tongits.ts";
import { playerName, version } from "./fields.ts";

const viewing = { access: "staff", permission: "poker.view" } as const;
const editing = { access: "staff", permission: "poker.edit" } as const;
const params = z.object({ id: recordId });

const tableTerms = z.object({
  name: z.string().trim().min(1).max(24),
  seatCount: z.number().int().min(2).max(6),
  /** In Tongits, the ante. */
  smallBlind: typedAmount,
  /** In Tongits, the stake. */
  bigBlind: typedAmount,
  minBuyIn: typedAmount,
  maxBuyIn: typedAmount,
  rakePercent: z.number().min(0).max(10).multipleOf(0.01),
  rakeCap: typedAmount,
  turnSeconds: z.number().int().min(10).max(120),
  isOpen: z.boolean(),
});

export type TableTerms = z.output<typeof tableTerms>;

/** A table deals one kind of hand for good. */
const newTable = tableTerms.extend({ kind: pokerTable.shape.kind.default("holdem") });

export type NewTable = z.output<typeof newTable>;

const deskTable = pokerTable.extend({
  version,
  seats: z.array(pokerSeat.extend({ player: playerName, bought: amount, hands: z.number() })),
});

export type DeskTable = z.output<typeof deskTable>;

export const listDeskTables = endpoint({
  route: "GET /admin/api/poker/tables",
  summary: "Every cash table, with who is seated",
  ...viewing,
  poll: true,
  reply: z.object({ list: z.array(deskTable) }),
});

export const addPokerTable = endpoint({
  route: "POST /admin/api/poker/tables",
  summary: "Add a cash table",
  ...editing,
  body: newTable,
  reply: z.object({ id: z.string() }),
});

export const changePokerTable = endpoint({
  route: "PUT /admin/api/poker/tables/:id",
  summary: "Change, open or close a cash table. Closing stands everyone up after the hand.",
  ...editing,
  params,
  body: tableTerms.extend({ version }),
});

const deskHand = z.object({
  id: z.string(),
  tableName: z.string(),
  startedAt: moment,
  players: z.array(playerName),
  pot: amount,
  rake: amount,
  isVoid: z.boolean(),
});

export type DeskHand = z.output<typeof deskHand>;

export const listDeskHands = endpoint({
  route: "GET /admin/api/poker/hands",
  summary: "Finished real-money hands, newest first",
  ...viewing,
  query: pageQuery.extend({
    tableId: recordId.optional(),
    username: z.string().trim().max(100).optional(),
  }),
  reply: pageOf(deskHand),
});

export const readDeskHand = endpoint({
  route: "GET /admin/api/poker/hands/:id",
  summary: "A finished hand, move by move. Cards that were not shown stay secret from staff too.",
  ...viewing,
  params,
  reply: deskHand.extend({
    hand: pokerHand.nullable(),
    tongits: tongitsHand.nullable(),
    /** In the order of the players. */
    seeds: z.array(z.enum(["given", "withheld", "none"])),
  }),
});

const rakeRow = z.object({ label: z.string(), hands: z.number(), pots: amount, rake: amount });

export type RakeRow = z.output<typeof rakeRow>;

export const readRakeReport = endpoint({
  route: "GET /admin/api/reports/rake",
  summary: "Poker's rake by table and by day",
  access: "staff",
  permission: "reports.view",
  query: z.object({ from: day, to: day }),
  reply: z.object({ total: rakeRow, byTable: z.array(rakeRow), byDay: z.array(rakeRow) }),
});
