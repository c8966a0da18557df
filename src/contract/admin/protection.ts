import { z } from "zod";
import { paymentParams } from "../deposits.ts";
import { endpoint } from "../endpoint.ts";
import { amount, fileBody, moment, pageOf, pageQuery, recordId, typedAmount } from "../fields.ts";
import { limitName, protection } from "../protection.ts";
import { playerName, playerParams, reason } from "./fields.ts";
import { dateOrder, rowNotes, sheetFindings, sheetOptions } from "./imports.ts";

const protecting = {
  access: "staff",
  permission: "players.protect",
  params: playerParams,
} as const;

const playerProtection = protection.extend({
  identity: z.enum(["none", "pending", "verified", "rejected"]),
  isRestricted: z.boolean(),
  history: z.array(
    z.object({ id: z.string(), at: moment, detail: z.string(), staff: z.string().nullable() }),
  ),
});

export type PlayerProtection = z.output<typeof playerProtection>;

export const readPlayerProtection = endpoint({
  route: "GET /admin/api/players/:id/protection",
  summary: "A player's limits, break, identity status and last 100 changes to them",
  access: "staff",
  permission: "players.view",
  params: playerParams,
  reply: playerProtection,
});

export const lowerLimit = endpoint({
  route: "PUT /admin/api/players/:id/limits",
  summary: "Set a limit that a player lacks, or lower one. Staff cannot raise or remove any",
  ...protecting,
  body: limitName.extend({ amount: typedAmount, reason }),
});

export const excludePlayer = endpoint({
  route: "POST /admin/api/players/:id/exclusion",
  summary: "Exclude a player, such as one who asks for it in a chat. Nobody can end it early",
  ...protecting,
  body: z.object({ months: z.number().int().min(1).max(1200), reason }),
  reply: z.object({ until: moment }),
});

export const reopenAccount = endpoint({
  route: "POST /admin/api/players/:id/reopen",
  summary: "Reopen an account that its player closed. Limits and any break stay",
  ...protecting,
  body: z.object({ reason }),
});

const screening = { access: "staff", permission: "compliance.restricted" } as const;
const matchStatus = z.enum(["open", "confirmed", "cleared"]);

/** A match with the restricted or the sanctioned blocks. One with the politically exposed does not. */
const screeningList = z.enum(["restricted", "sanctioned", "exposed"]);

export type ScreeningList = z.output<typeof screeningList>;

const listQuery = z.object({ list: screeningList.default("restricted") });

const match = z.object({
  id: z.string(),
  list: screeningList,
  player: playerName,
  legalName: z.string().nullable(),
  birthday: z.string().nullable(),
  listedName: z.string(),
  listedBirthday: z.string().nullable(),
  reference: z.string(),
  basis: z.string(),
  isListed: z.boolean(),
  status: matchStatus,
  foundAt: moment,
  decidedBy: z.string().nullable(),
  note: z.string().nullable(),
});

export type Match = z.output<typeof match>;

export const listMatches = endpoint({
  route: "GET /admin/api/restricted/matches",
  summary: "Players who match a list of restricted, sanctioned or exposed persons, newest first",
  ...screening,
  query: pageQuery.extend({ status: matchStatus.default("open") }),
  reply: pageOf(match),
});

export const decideMatch = endpoint({
  route: "POST /admin/api/restricted/matches/:id",
  summary: "Confirm a match, which keeps the block, or clear it, which lifts it",
  ...screening,
  params: z.object({ id: recordId }),
  body: z.object({ status: z.enum(["confirmed", "cleared"]), reason }),
});

export const readRestrictedList = endpoint({
  route: "GET /admin/api/restricted",
  summary: "The size of a list, and its last import",
  ...screening,
  query: listQuery,
  reply: z.object({
    persons: z.number(),
    lastImport: z.object({ importedAt: moment, importedBy: z.string() }).nullable(),
  }),
});

const importOptions = sheetOptions.extend({
  ...listQuery.shape,
  mode: z.enum(["add", "replace"]).default("add"),
  dateOrder: dateOrder.optional(),
});

export type ImportOptions = z.output<typeof importOptions>;

const listReport = sheetFindings.extend({
  persons: z.number(),
  added: z.number(),
  removed: z.number(),
  /** Rows that can be imported, but deserve a look. */
  warningCount: z.number(),
  warnings: rowNotes,
  /** The first rows as they were read. */
  sample: z.array(
    z.object({
      row: z.number(),
      name: z.string(),
      birthday: z.string().nullable(),
      idNumber: z.string(),
      reference: z.string(),
    }),
  ),
});

export type ListReport = z.output<typeof listReport>;

const importing = {
  ...screening,
  query: importOptions,
  body: fileBody,
  bodyLimit: 12 * 1024 * 1024,
} as const;

export const sampleRestrictedList = endpoint({
  route: "GET /admin/api/restricted/import/sample.csv",
  summary: "A small file in the form that the import of restricted persons reads",
  ...screening,
  produces: "text/csv",
});

export const checkRestrictedList = endpoint({
  route: "POST /admin/api/restricted/import/check",
  summary: "Read a CSV or .xlsx file of restricted persons and say what importing it would do",
  ...importing,
  reply: listReport,
});

export const importRestrictedList = endpoint({
  route: "POST /admin/api/restricted/import",
  summary: "Import a file into one of the lists, whole or not at all, and screen every player",
  ...importing,
  reply: z.object({ persons: z.number(), newMatches: z.number() }),
});

export const listRestrictedWithdrawals = endpoint({
  route: "GET /admin/api/restricted/withdrawals",
  summary: "Withdrawals of players who match the restricted list, which wait for compliance",
  access: "staff",
  permission: "compliance.restricted",
  query: pageQuery,
  reply: pageOf(
    z.object({
      id: z.string(),
      player: z.object({ id: z.string(), username: z.string() }),
      amount,
      destination: z.string(),
      createdAt: moment,
    }),
  ),
});

export const releaseRestrictedWithdrawal = endpoint({
  route: "POST /admin/api/restricted/withdrawals/:id/release",
  summary: "Let the cashiers approve and pay such a withdrawal",
  access: "staff",
  permission: "compliance.restricted",
  params: paymentParams,
  body: z.object({ reason }),
});
