import { z } from "zod";
import { category } from "../catalog.ts";
import { endpoint } from "../endpoint.ts";
import { amount, fileBody, pageOf, pageQuery, recordId, typedAmount } from "../fields.ts";
import { pictureUrl } from "./content.ts";
import { version } from "./fields.ts";
import { sheetFindings, sheetOptions } from "./imports.ts";

export const LAST_POSITION = 1_000_000;
export const gameName = z.string().trim().min(1).max(80);
const sortOrder = z.number().int().min(0).max(LAST_POSITION);

const catalogGame = z.object({
  id: z.string(),
  gameId: z.string(),
  name: z.string(),
  vendorName: z.string(),
  vendorEnabled: z.boolean(),
  category,
  iconUrl: z.string(),
  minStake: amount,
  maxStake: amount,
  hot: z.boolean(),
  enabled: z.boolean(),
  /** False for an imported game that nothing on this site runs. It cannot be enabled. */
  launchable: z.boolean(),
  sortOrder: z.number(),
  version: z.number(),
});

const catalogFilters = z.object({
  search: z.string().trim().max(100).optional(),
  vendor: z.string().max(40).optional(),
  category: category.optional(),
  show: z.enum(["enabled", "disabled", "hot"]).optional(),
});

const gameEdit = z
  .object({
    name: gameName,
    iconUrl: pictureUrl,
    minStake: typedAmount,
    maxStake: typedAmount,
    hot: z.boolean(),
    enabled: z.boolean(),
    sortOrder,
  })
  .partial()
  .extend({ version });

const vendorEdit = z.object({
  code: z
    .string()
    .trim()
    .toUpperCase()
    .regex(/^[A-Z0-9_]{2,40}$/, "must have 2 to 40 letters, digits or underscores"),
  displayName: z.string().trim().min(1).max(40),
  enabled: z.boolean(),
  sortOrder,
  version,
});

const catalogVendor = vendorEdit.extend({ code: z.string(), gameCount: z.number() });

const importReport = sheetFindings.extend({
  /** True once the changes are saved. */
  applied: z.boolean(),
  /** Names these exact changes. */
  fingerprint: z.string(),
  added: z.number(),
  changed: z.number(),
  unchanged: z.number(),
  /** The first 500, as of the problems. */
  changes: z.array(z.object({ row: z.number(), gameId: z.string(), details: z.array(z.string()) })),
});

export type CatalogGame = z.output<typeof catalogGame>;
export type CatalogFilters = z.output<typeof catalogFilters>;
export type CatalogVendor = z.output<typeof catalogVendor>;
export type GameEdit = z.output<typeof gameEdit>;
export type VendorEdit = z.output<typeof vendorEdit>;
export type ImportReport = z.output<typeof importReport>;

const viewing = { access: "staff", permission: "catalog.view" } as const;
const editing = { access: "staff", permission: "catalog.edit" } as const;
const importing = { body: fileBody, bodyLimit: 4 * 1024 * 1024, reply: importReport } as const;

export const listCatalog = endpoint({
  route: "GET /admin/api/games",
  summary: "Games in the lobby's order, disabled ones included",
  ...viewing,
  query: catalogFilters.extend(pageQuery.shape),
  reply: pageOf(catalogGame),
});

export const changeGame = endpoint({
  route: "PATCH /admin/api/games/:id",
  summary: "Change the given fields of a game",
  ...editing,
  params: z.object({ id: recordId }),
  body: gameEdit,
});

export const exportCatalog = endpoint({
  route: "GET /admin/api/games.csv",
  summary: "Games as a CSV file that can be imported again",
  ...viewing,
  query: catalogFilters,
  produces: "text/csv",
});

export const sampleGames = endpoint({
  route: "GET /admin/api/games/import/sample.csv",
  summary: "A small file in the form that the import of games reads",
  ...editing,
  produces: "text/csv",
});

export const checkImport = endpoint({
  route: "POST /admin/api/games/import/check",
  summary: "What a CSV or .xlsx file of at most 10,000 games would change. Nothing is saved",
  ...editing,
  ...importing,
  query: sheetOptions,
});

export const applyImport = endpoint({
  route: "POST /admin/api/games/import",
  summary: "Import a CSV or .xlsx file, wholly or not at all",
  ...editing,
  ...importing,
  /** From the dry run. The import is refused if it would now do something else. */
  query: sheetOptions.extend({ fingerprint: z.string().max(100).optional() }),
});

export const listCatalogVendors = endpoint({
  route: "GET /admin/api/vendors",
  summary: "Every vendor (at most 200), in the lobby's order",
  ...viewing,
  reply: z.object({ list: z.array(catalogVendor) }),
});

export const saveVendor = endpoint({
  route: "PUT /admin/api/vendors",
  summary: "Change a vendor, or with version 0 add it",
  ...editing,
  body: vendorEdit,
});
