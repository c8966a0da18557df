import { z } from "zod";
import { endpoint } from "../endpoint.ts";
import { amount, fileBody, moment, pageOf, pageQuery, recordId } from "../fields.ts";
import { reason } from "./fields.ts";
import { dateOrder, rowNotes, sheetFindings, sheetOptions } from "./imports.ts";

const fileOptions = sheetOptions.extend({
  dateOrder: dateOrder.optional(),
  fileName: z.string().max(200).default("players"),
});

const fileTotals = z.object({
  players: z.number(),
  balances: amount,
  agents: z.number(),
  /** Those whose exclusion or time-out still runs. */
  onBreak: z.number(),
  verified: z.number(),
  withoutPassword: z.number(),
  /** Rows that an earlier import has brought, which change nothing. */
  alreadyThere: z.number(),
});

const playerImport = z.object({
  id: z.string(),
  state: z.enum([
    "reading",
    "checked",
    "waiting",
    "rejected",
    "running",
    "stopped",
    "done",
    "undoing",
    "undone",
  ]),
  fileName: z.string(),
  file: fileTotals,
  /** For the rows that are through: read back from the accounts and the ledger. */
  site: z.object({ players: z.number(), balances: amount }),
  added: z.number(),
  /** New matches with the restricted, sanctions and exposed persons' lists. */
  matches: z.number(),
  problemCount: z.number(),
  startedBy: z.string(),
  approvedBy: z.string().nullable(),
  changedAt: moment,
});

const sampleRow = z.object({
  row: z.number(),
  username: z.string(),
  legalName: z.string().nullable(),
  birthday: z.string(),
  balance: amount,
  upline: z.string().nullable(),
  excludedUntil: moment.nullable(),
});

/** `sample` has the rows with the largest balances, while they wait. */
const importDetail = playerImport.extend({ problems: rowNotes, sample: z.array(sampleRow) });
const checkedFile = importDetail.extend(sheetFindings.shape);

export type PlayerFileOptions = z.output<typeof fileOptions>;
export type FileTotals = z.output<typeof fileTotals>;
export type PlayerImport = z.output<typeof playerImport>;
export type ImportDetail = z.output<typeof importDetail>;
export type CheckedFile = z.output<typeof checkedFile>;

const importAction = z.enum(["propose", "approve", "reject", "undo"]);
export type ImportAction = z.output<typeof importAction>;

const importing = { access: "staff", permission: "players.import" } as const;
const params = z.object({ id: recordId });

export const samplePlayerFile = endpoint({
  route: "GET /admin/api/imports/sample.csv",
  summary: "A small file with every column that the import of players reads",
  ...importing,
  produces: "text/csv",
});

export const checkPlayerFile = endpoint({
  route: "POST /admin/api/imports",
  summary:
    "A dry run of a file of players. Its rows are kept for a day, so that it can be proposed",
  ...importing,
  query: fileOptions,
  body: fileBody,
  bodyLimit: 30 * 1024 * 1024,
  reply: checkedFile,
});

export const listImports = endpoint({
  route: "GET /admin/api/imports",
  summary: "The imports of players that have been proposed or run, newest first",
  ...importing,
  poll: true,
  query: pageQuery,
  reply: pageOf(playerImport),
});

export const readImport = endpoint({
  route: "GET /admin/api/imports/:id",
  summary: "An import, with its first problems and its largest balances",
  ...importing,
  params,
  reply: importDetail,
});

export const exportProblems = endpoint({
  route: "GET /admin/api/imports/:id/problems.csv",
  summary: "Every problem of a checked file, by row",
  ...importing,
  params,
  produces: "text/csv",
});

export const moveImport = endpoint({
  route: "POST /admin/api/imports/:id",
  summary: "Propose a checked file, approve or reject a proposal, or undo an import before opening",
  ...importing,
  params,
  body: z.object({ action: importAction, reason }),
  reply: playerImport,
});
