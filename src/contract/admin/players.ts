import { z } from "zod";
import { endpoint } from "../endpoint.ts";
import { amount, moment, pageOf, pageQuery, recordId, typedAmount } from "../fields.ts";
import { optionalReason, playerName, playerParams, reason, version } from "./fields.ts";
import { playerFilter, tag } from "./player-filters.ts";

const viewing = { access: "staff", permission: "players.view" } as const;
const annotating = {
  access: "staff",
  permission: "players.annotate",
  params: playerParams,
} as const;
const restricting = { access: "staff", permission: "players.restrict" } as const;
const listOfPlayer = { ...viewing, params: playerParams, query: pageQuery } as const;

const freeze = z.enum(["withdrawals", "bonuses", "transfers"]);
export type Freeze = z.output<typeof freeze>;

const playerRow = playerName.extend({
  nickname: z.string().nullable(),
  type: z.number(),
  status: z.enum(["active", "locked", "closed"]),
  isDemo: z.boolean(),
  /** Masked. */
  mobileNum: z.string().nullable(),
  sumBalance: amount,
  frozen: z.array(freeze),
  runningBreak: z.enum(["time_out", "exclusion"]).nullable(),
  tags: z.array(z.string()),
  createdAt: moment,
  lastLoginAt: moment.nullable(),
});

export type PlayerRow = z.output<typeof playerRow>;

export const searchPlayers = endpoint({
  route: "GET /admin/api/players",
  summary:
    "Players by the start of a username, a phone number in any spelling, an id or a round id. For staff who may see identity data, also by part of a legal name or by an ID number, which is audited",
  ...viewing,
  query: playerFilter.extend({
    search: z.string().trim().max(100).optional(),
    cursor: z.string().max(64).optional(),
  }),
  reply: pageOf(playerRow),
});

const playerDetail = playerRow.extend({
  /** Masked. */
  email: z.string().nullable(),
  referrer: playerName.nullable(),
  /** Set for a player who came from another platform. */
  imported: z.object({ oldId: z.string().nullable() }).nullable(),
  mustChangePassword: z.boolean(),
  openSessions: z.number(),
  balances: z.object({ cash: amount, bonus: amount, held: amount, debt: amount }),
  lifetime: z.object({ deposits: amount, stakes: amount, payouts: amount, rounds: z.number() }),
});

export type PlayerDetail = z.output<typeof playerDetail>;

export const readPlayer = endpoint({
  route: "GET /admin/api/players/:id",
  summary: "A player, with personal data masked",
  ...viewing,
  params: playerParams,
  reply: playerDetail,
});

export const revealPlayer = endpoint({
  route: "POST /admin/api/players/:id/reveal",
  summary: "A player's phone number and identity data. Seeing them is logged",
  access: "staff",
  permission: "players.reveal",
  params: playerParams,
  reply: z.object({ details: z.record(z.string(), z.string()) }),
});

export const listPlayerLedger = endpoint({
  route: "GET /admin/api/players/:id/ledger",
  summary: "A player's ledger entries, newest first",
  ...listOfPlayer,
  reply: pageOf(
    z.object({
      id: z.string(),
      at: moment,
      kind: z.string(),
      reference: z.string(),
      account: z.string(),
      amount,
      balanceAfter: amount,
      note: z.string(),
    }),
  ),
});

export const listPlayerBets = endpoint({
  route: "GET /admin/api/players/:id/bets",
  summary: "A player's rounds, newest first",
  ...listOfPlayer,
  query: pageQuery.extend({ round: recordId.optional() }),
  reply: pageOf(
    z.object({
      id: z.string(),
      at: moment,
      gameName: z.string(),
      status: z.string(),
      stake: amount,
      payout: amount,
      nonce: z.number().nullable(),
    }),
  ),
});

export const listPlayerLogins = endpoint({
  route: "GET /admin/api/players/:id/logins",
  summary: "A player's login attempts, newest first",
  ...listOfPlayer,
  reply: pageOf(
    z.object({
      id: z.string(),
      at: moment,
      method: z.string(),
      result: z.string(),
      address: z.string(),
      deviceId: z.string(),
    }),
  ),
});

export const listPlayerDevices = endpoint({
  route: "GET /admin/api/players/:id/devices",
  summary: "The devices that a player has logged in on, latest first",
  ...listOfPlayer,
  reply: pageOf(
    z.object({
      id: z.string(),
      at: moment,
      deviceId: z.string(),
      userAgent: z.string(),
      address: z.string(),
      logins: z.number(),
    }),
  ),
});

export const listPlayerNotes = endpoint({
  route: "GET /admin/api/players/:id/notes",
  summary: "Staff notes on a player, newest first",
  ...listOfPlayer,
  reply: pageOf(z.object({ id: z.string(), at: moment, author: z.string(), text: z.string() })),
});

const linkedAccount = playerRow.extend({
  sharing: z.array(z.enum(["device", "phone", "ID", "payout account", "address"])),
});
export type LinkedAccount = z.output<typeof linkedAccount>;

export const listLinkedAccounts = endpoint({
  route: "GET /admin/api/players/:id/linked",
  summary:
    "Accounts that share a device, phone, ID or payout account (at most 100), and as hints an IP address (at most 20)",
  ...viewing,
  params: playerParams,
  reply: z.object({ linked: z.array(linkedAccount), hints: z.array(linkedAccount) }),
});

const longText = z.string().trim().min(1).max(4_000);

export const addNote = endpoint({
  route: "POST /admin/api/players/:id/notes",
  summary: "Add a note",
  ...annotating,
  body: z.object({ text: longText }),
});

export const setTag = endpoint({
  route: "PUT /admin/api/players/:id/tags",
  summary: "Add or remove a tag. A player may have 20",
  ...annotating,
  body: z.object({ tag, isOn: z.boolean() }),
});

export const messagePlayer = endpoint({
  route: "POST /admin/api/players/:id/messages",
  summary: "Send a message, in Markdown, to a player's inbox",
  ...annotating,
  body: z.object({ title: z.string().trim().min(1).max(120), body: longText }),
});

const restriction = z.enum(["lock", "unlock", "force-password-change", "end-sessions"]);
export type Restriction = z.output<typeof restriction>;

export const restrictPlayer = endpoint({
  route: "POST /admin/api/players/:id/restrictions",
  summary: "Lock or unlock a player, force a password change, or end their sessions",
  ...restricting,
  params: playerParams,
  body: z.object({ restriction, reason }),
});

export const setFreezes = endpoint({
  route: "PUT /admin/api/freezes",
  summary: "Freeze or free withdrawals, bonuses or transfers, for up to 100 players",
  ...restricting,
  body: z.object({
    playerIds: z.array(z.string().max(32)).min(1).max(100),
    freezes: z.array(freeze).min(1).max(3),
    isFrozen: z.boolean(),
    reason,
  }),
});

const adjustmentStatus = z.enum(["waiting", "made", "rejected"]);

const adjustment = z.object({
  id: z.string(),
  player: playerName,
  amount,
  reason: z.string(),
  status: adjustmentStatus,
  requestedBy: z.string(),
  requestedAt: moment,
  decidedBy: z.string().nullable(),
  decisionReason: z.string().nullable(),
});

export type Adjustment = z.output<typeof adjustment>;

const outcome = z.object({ id: z.string(), status: adjustmentStatus });

export const requestAdjustment = endpoint({
  route: "POST /admin/api/players/:id/adjustments",
  summary: "Add to or take from a player's cash. Above the threshold it waits for a second person",
  access: "staff",
  permission: "balances.adjust",
  movesMoney: true,
  params: playerParams,
  body: z.object({ direction: z.enum(["add", "take"]), amount: typedAmount, reason }),
  reply: outcome,
});

export const decideAdjustment = endpoint({
  route: "POST /admin/api/adjustments/:id/decision",
  summary: "Approve or reject someone else's adjustment",
  access: "staff",
  permission: "balances.approve",
  movesMoney: true,
  params: z.object({ id: recordId }),
  body: z.object({ approve: z.boolean(), reason }),
  reply: outcome,
});

export const listAdjustments = endpoint({
  route: "GET /admin/api/adjustments",
  summary: "Balance adjustments, newest first",
  ...viewing,
  query: pageQuery.extend({ status: adjustmentStatus.optional() }),
  reply: pageOf(adjustment),
});

export const readAdjustmentThreshold = endpoint({
  route: "GET /admin/api/adjustments/threshold",
  summary: "How much one person may give a player, or take, in 24 hours",
  ...viewing,
  reply: z.object({ threshold: amount, version: z.number() }),
});

export const saveAdjustmentThreshold = endpoint({
  route: "PUT /admin/api/adjustments/threshold",
  summary: "Set the threshold",
  access: "staff",
  permission: "staff.manage",
  body: z.object({ threshold: typedAmount, version, reason: optionalReason }),
});

export const correctPlayerBirthday = endpoint({
  route: "PUT /admin/api/players/:id/birthday",
  summary: "Correct a date of birth, which players cannot change themselves",
  access: "staff",
  permission: "players.correct",
  params: playerParams,
  body: z.object({ birthday: z.string().trim().max(10), reason }),
});
