import type { Category } from "#maths/categories";
import { inTurns } from "#platform/in-turns";
import { cleanCell, Unreadable } from "#platform/sheets/cells";
import type { TableRow } from "#platform/sheets/read-table";
import { changedFields, findGameProblem, showValue } from "./game-rules.ts";
import {
  type CellReaders,
  namesCategory,
  SHEET_COLUMNS,
  type SheetColumn,
  type SheetGame,
  titleOf,
} from "./game-sheet.ts";
import type { GameRow } from "./search-catalog.ts";

const NEEDED_BY_NEW_GAMES = ["name", "vendorCode", "gameType", "minStake", "maxStake"] as const;
const FIXED_COLUMNS = ["vendorCode", "gameType"] as const;
const ADDED_DISABLED = "Added disabled: nothing on this site can launch it yet.";

export interface PlannedChange {
  row: number;
  before?: GameRow;
  after: SheetGame;
  /** Empty when the row changes nothing. */
  details: string[];
}

export interface ImportPlan {
  changes: PlannedChange[];
  problems: { row: number; message: string }[];
  unchanged: number;
}

export type ShelvedGame = GameRow & { category: Category };
type Row = TableRow<SheetColumn>;
type Outcome = Omit<PlannedChange, "row"> | { problems: string[] };

/** Works out what each row would do to the catalogue, without touching it. */
export async function planImport(
  rows: Row[],
  { games, lastPosition }: { games: ShelvedGame[]; lastPosition: number },
  readers: CellReaders,
): Promise<ImportPlan> {
  const gamesById = new Map(games.map((game) => [game.gameId.toLowerCase(), game]));

  const firstRows = new Map<string, number>();
  const plan: ImportPlan = { changes: [], problems: [], unchanged: 0 };

  function planRow({ number, cells, problem }: Row): Outcome {
    if (problem) return { problems: [problem] };
    const id = cells.gameId?.toLowerCase();
    if (!id) return { problems: ["It has no Game ID."] };
    const firstRow = firstRows.get(id);
    if (firstRow) return { problems: [`Row ${firstRow} has the same Game ID.`] };
    firstRows.set(id, number);

    const game = gamesById.get(id);
    const { values, problems } = readCells(cells, readers, game);
    if (problems.length > 0) return { problems };
    return game ? planChange(game, values) : planAddition(values, lastPosition);
  }

  for await (const row of inTurns(rows)) {
    const outcome = planRow(row);
    if ("problems" in outcome)
      plan.problems.push({ row: row.number, message: outcome.problems.join(" ") });
    else if (outcome.details.length > 0) plan.changes.push({ row: row.number, ...outcome });
    else plan.unchanged += 1;
  }
  return plan;
}

/** A cell that is empty, or reads as an export of the game would, asks for no change. */
function readCells(
  cells: Row["cells"],
  readers: CellReaders,
  game?: ShelvedGame,
): { values: Partial<SheetGame>; problems: string[] } {
  const values: Record<string, unknown> = {};
  const problems: string[] = [];
  for (const column of SHEET_COLUMNS) {
    const cell = cells[column];
    if (!cell || (game && cell === cleanCell(showValue(game[column])))) continue;
    if (game && column === "gameType" && namesCategory(cell, game.category)) continue;
    const value = readers[column](cell);
    if (value instanceof Unreadable)
      problems.push(`${titleOf(column)} “${cell.slice(0, 60)}” ${value.problem}.`);
    else values[column] = value;
  }
  return { values, problems };
}

function planChange(before: GameRow, values: Partial<SheetGame>): Outcome {
  const after = { ...before, ...values, gameId: before.gameId };
  const fixed = FIXED_COLUMNS.find((column) => after[column] !== before[column]);
  const problem = fixed
    ? `${titleOf(fixed)} is ${before[fixed]} for this game, and cannot be changed.`
    : findGameProblem(after);
  if (problem) return { problems: [problem] };
  const details = changedFields(before, after).map(
    (field) => `${titleOf(field)}: ${showValue(before[field])} → ${showValue(after[field])}`,
  );
  return { before, after, details };
}

function planAddition(values: Partial<SheetGame>, sortOrder: number): Outcome {
  const missing = NEEDED_BY_NEW_GAMES.filter((column) => values[column] === undefined).map(titleOf);
  if (missing.length > 0) {
    return { problems: [`No game has this ID, and a new one needs: ${missing.join(", ")}.`] };
  }
  const after = { hot: false, iconUrl: "", sortOrder, ...values, enabled: false } as SheetGame;
  const problem = findGameProblem({ ...after, launchable: false });
  if (problem) return { problems: [problem] };
  const given = SHEET_COLUMNS.filter((column) => column !== "gameId" && column !== "enabled")
    .filter((column) => column in values)
    .map((column) => `${titleOf(column)}: ${showValue(after[column])}`);
  return { after, details: [ADDED_DISABLED, given.join(", ")] };
}
