import type { z } from "zod";
import { type CatalogFilters, gameName, LAST_POSITION } from "#contract/admin/catalog";
import { pictureUrl } from "#contract/admin/content";
import { categoryNames } from "#contract/admin/names";
import { GAME_TYPES, type GameType } from "#contract/catalog";
import type { Category } from "#maths/categories";
import type { Currency } from "#maths/currency";
import type { Sql } from "#platform/database/sql";
import type { RawReply } from "#platform/http/call";
import { csvReply } from "#platform/http/csv-reply";
import {
  foldLabel,
  readAmountCell,
  readWholeNumber,
  readYesOrNo,
  Unreadable,
} from "#platform/sheets/cells";
import type { Layout } from "#platform/sheets/find-header";
import { type Editable, showValue } from "./game-rules.ts";
import { searchCatalog } from "./search-catalog.ts";
import type { VendorListing } from "./store.ts";

export type SheetGame = Editable & { gameId: string; vendorCode: string; gameType: GameType };
export type SheetColumn = keyof SheetGame;
export type CellReaders = { [Name in SheetColumn]: (cell: string) => SheetGame[Name] | Unreadable };

export const gameSheet: Layout<SheetColumn> = {
  columns: {
    gameId: ["Game ID", "Game code"],
    name: ["Name", "Game name"],
    vendorCode: ["Vendor", "Vendor code", "Provider"],
    gameType: ["Type", "Game type"],
    minStake: ["Minimum stake", "Min stake", "Minimum bet", "Min bet"],
    maxStake: ["Maximum stake", "Max stake", "Maximum bet", "Max bet"],
    hot: ["Hot"],
    enabled: ["Enabled"],
    sortOrder: ["Order", "Sort order"],
    iconUrl: ["Cover", "Icon URL"],
  },
  // As the Games screen has them.
  lesserTitles: { name: ["Game"], gameType: ["Category"] },
  needs: [["gameId"]],
  mostRows: 10_000,
};

export const SHEET_COLUMNS = Object.keys(gameSheet.columns) as SheetColumn[];
const EXPORT_PAGE = 1_000;

export function titleOf(column: SheetColumn): string {
  return gameSheet.columns[column][0];
}

/** Writes names as the screen does, but a vendor's code where its name would not be read back. */
async function rowWriter(
  db: Sql,
): Promise<(game: SheetGame & { displayName: string }) => string[]> {
  const vendors = await db.selectFrom("vendors").selectAll().execute();
  return ({ displayName, ...game }) => {
    const isClear = readVendor(displayName, vendors) === game.vendorCode;
    const vendorCode = isClear ? displayName : game.vendorCode;
    const shown = { ...game, vendorCode, gameType: categoryNames[game.gameType] };
    return SHEET_COLUMNS.map((column) => showValue(shown[column]));
  };
}

export function exportGames(db: Sql, filters: CatalogFilters): RawReply {
  async function* rows(): AsyncGenerator<string[]> {
    const writeRow = await rowWriter(db);
    let cursor: string | undefined;
    do {
      const games = await searchCatalog(db, filters, cursor).limit(EXPORT_PAGE).execute();
      yield* games.map(writeRow);
      cursor = games.at(-1)?.id.toString();
    } while (cursor);
  }
  return csvReply("games.csv", SHEET_COLUMNS.map(titleOf), rows());
}

/** Two of the site's own games, so that importing it as it is changes nothing. */
export async function sampleGames(db: Sql): Promise<RawReply> {
  const games = await searchCatalog(db, {}).limit(2).execute();
  const rows = games.map(await rowWriter(db));
  return csvReply("games-sample.csv", SHEET_COLUMNS.map(titleOf), rows);
}

/** By its code, or by its name on the Games screen. */
export function namesCategory(cell: string, category: Category): boolean {
  return [category, categoryNames[category]].map(foldLabel).includes(foldLabel(cell));
}

export function cellReaders(currency: Currency, vendors: VendorListing[]): CellReaders {
  return {
    gameId: (cell) =>
      /^[\w.:-]{1,100}$/.test(cell)
        ? cell
        : new Unreadable("must have at most 100 letters, digits, dots, colons, - or _"),
    name: bySchema(gameName, "must have at most 80 characters"),
    vendorCode: (cell) => readVendor(cell, vendors),
    gameType: (cell) =>
      GAME_TYPES.find((type) => namesCategory(cell, type)) ??
      new Unreadable(`must be one of ${GAME_TYPES.map((type) => categoryNames[type]).join(", ")}`),
    minStake: (cell) => readAmountCell(cell, currency),
    maxStake: (cell) => readAmountCell(cell, currency),
    hot: readYesOrNo,
    enabled: (cell) => foldLabel(cell) !== foldLabel("Nothing can launch it") && readYesOrNo(cell),
    sortOrder: (cell) => readWholeNumber(cell, LAST_POSITION),
    iconUrl: bySchema(pictureUrl, "must be an address that starts with / or https://"),
  };
}

function bySchema(schema: z.ZodType<string>, problem: string): CellReaders["name"] {
  return (cell) => schema.safeParse(cell).data ?? new Unreadable(problem);
}

function readVendor(cell: string, vendors: VendorListing[]): string | Unreadable {
  const byCode = vendors.find(({ code }) => code.toLowerCase() === cell.toLowerCase());
  if (byCode) return byCode.code;
  const [named, namesake] = vendors.filter(
    ({ displayName }) => displayName.toLowerCase() === cell.toLowerCase(),
  );
  if (namesake) return new Unreadable("is the name of two vendors; use the code");
  return named?.code ?? new Unreadable("is not in the catalogue; add it under Vendors first");
}
