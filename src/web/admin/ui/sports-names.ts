import type { Match, Selection } from "#contract/sports";
import { showLine } from "#maths/sports/markets";
import type { MatchResult } from "#maths/sports/settle";

export const sportNames = {
  basketball: "Basketball",
  football: "Football",
  boxing: "Boxing",
  esports: "E-sports",
};

export const kindNames = { winner: "Winner", handicap: "Handicap", total: "Total" };
export const sideNames = { home: "Home", draw: "Draw", away: "Away", over: "Over", under: "Under" };

export function matchName({ home, away }: Match): string {
  return `${home} v ${away}`;
}

export function selectionName({ home, away }: Match, selection: Selection): string {
  const side = { ...sideNames, home, away }[selection.side];
  return `${side} ${showLine(selection)}`.trim();
}

export function resultText(result: MatchResult | null): string {
  if (result === null) return "";
  if (result === "void") return "Void";
  const score = `${result.home} – ${result.away}`;
  return result.rounds === undefined ? score : `${score}, ${result.rounds} rounds completed`;
}
