import { msg, t } from "@lingui/core/macro";
import type { Match, Selection } from "#contract/sports";
import { showLine } from "#maths/sports/markets";

export const sportNames = {
  basketball: msg`Basketball`,
  football: msg`Football`,
  boxing: msg`Boxing`,
  esports: msg`E-sports`,
};

export function matchName({ home, away }: Match): string {
  return t`${home} v ${away}`;
}

export function marketName({ sport }: Match, kind: Selection["kind"]): string {
  if (kind === "winner") return t`Match winner`;
  if (kind === "handicap") return t`Handicap`;
  return {
    basketball: t`Total points`,
    football: t`Total goals`,
    boxing: t`Total rounds`,
    esports: t`Total maps`,
  }[sport];
}

export function selectionName({ home, away }: Match, selection: Selection): string {
  const side = { home, away, draw: t`Draw`, over: t`Over`, under: t`Under` }[selection.side];
  return `${side} ${showLine(selection)}`.trim();
}

export function initialsOf(team: string): string {
  const [first = [], second] = team.split(" ").map((word) => [...word]);
  return `${first[0] ?? ""}${second?.[0] ?? first[1] ?? ""}`.toUpperCase();
}

export function resultText({ result, home, away }: Match): string | undefined {
  if (!result) return undefined;
  if (result === "void") return t`Void`;
  const { rounds } = result;
  if (rounds === undefined) return `${result.home} – ${result.away}`;
  const winner = result.home > result.away ? home : away;
  return result.home === result.away
    ? t`Draw. Rounds completed: ${rounds}`
    : t`${winner} won. Rounds completed: ${rounds}`;
}
