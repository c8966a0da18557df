export const SPORTS = ["basketball", "football", "boxing", "esports"] as const;
export const MARKET_KINDS = ["winner", "handicap", "total"] as const;
export const SIDES = ["home", "draw", "away", "over", "under"] as const;

export type Sport = (typeof SPORTS)[number];
export type MarketKind = (typeof MARKET_KINDS)[number];
export type Side = (typeof SIDES)[number];

export const MOST_LEGS = 10;
export const MOST_MARKETS = 20;
const LONGEST_ODDS = 100_000;
const LARGEST_LINE = 500;

/** What a selection backs. A handicap's line is the home side's, and a winner's is 0. */
export interface Backed {
  kind: MarketKind;
  line: number;
  side: Side;
}

/** Only football prices the draw. Elsewhere a draw is a push. */
export function sidesOf(sport: Sport, kind: MarketKind): Side[] {
  if (kind === "total") return ["over", "under"];
  return kind === "winner" && sport === "football" ? ["home", "draw", "away"] : ["home", "away"];
}

export function kindsOf(sport: Sport): MarketKind[] {
  return MARKET_KINDS.filter((kind) => kind !== "handicap" || sport !== "boxing");
}

/** The line as the side's backer sees it, such as "+0.25" or "2.5". */
export function showLine({ kind, line, side }: Backed): string {
  if (kind !== "handicap") return kind === "total" ? String(line) : "";
  const own = side === "away" ? -line : line;
  if (own === 0) return "±0";
  return own > 0 ? `+${own}` : String(own).replace("-", "−");
}

function plain(typed: string): string {
  return typed.normalize("NFKC").replace(/\s/g, "").replace(/[−–]/g, "-").replace(/,/g, ".");
}

/** Decimal odds from 1.01 to 1000, in hundredths. */
export function readOdds(typed: string): number | undefined {
  const text = plain(typed);
  const odds = Math.round(Number(text) * 100);
  return /^\d+(\.\d{1,2}0*)?$/.test(text) && odds > 100 && odds <= LONGEST_ODDS ? odds : undefined;
}

/** A line in quarters. The split form "-0.5/1" is -0.75. */
export function readLine(typed: string): number | undefined {
  const match = /^([+-]?)(\d*\.?\d+)(?:\/\1?(\d*\.?\d+))?$/.exec(plain(typed));
  if (!match) return undefined;
  const [, sign, first, second] = match;
  if (second && Math.abs(Number(first) - Number(second)) !== 0.5) return undefined;
  const size = (Number(first) + Number(second ?? first)) / 2;
  if (!Number.isInteger(size * 4) || size > LARGEST_LINE) return undefined;
  return sign === "-" ? 0 - size : size;
}
