import type { Order } from "#contract/lottery";
import { findPlay, type LotteryKind } from "#maths/lottery/lotteries";
import { readPick } from "#maths/lottery/picks";
import type { Play } from "#maths/lottery/plays";
import type { Money } from "#maths/money";
import { readAmount } from "#modules/base/ledger";
import type { Platform } from "#platform/platform";
import { isRefusal, type Refusal } from "#platform/refusal";
import { refuse } from "./refusals.ts";

export interface OrderedLine {
  /** Its place in the order, from 1. */
  line: number;
  play: Play;
  pick: string;
  stake: Money;
  seenOdds: string | undefined;
}

/** Reads every line of an order, or refuses the first that is wrong. */
export function readLines(
  platform: Platform,
  kind: LotteryKind,
  typedLines: Order["lines"],
): OrderedLine[] | Refusal {
  const lines: OrderedLine[] = [];
  for (const typed of typedLines) {
    const line = lines.length + 1;
    const play = findPlay(kind, typed.play);
    if (!play) return refuse("play_unknown", { line, play: typed.play });
    const pick = readPick(play.shape, typed.pick);
    if (pick === undefined) return refusePick(play, line, typed.pick);
    const stake = readAmount(platform, typed.stake, "stake");
    if (isRefusal(stake)) return refuse("line_stake_unreadable", { line, stake: typed.stake });
    lines.push({ line, play, pick, stake, seenOdds: typed.odds });
  }
  return lines;
}

function refusePick({ shape, examples: [example] }: Play, line: number, pick: string): Refusal {
  switch (shape.kind) {
    case "digits":
      return refuse("pick_needs_digits", { line, pick, example, length: shape.length });
    case "pairs":
      return refuse("pick_needs_pairs", { line, pick, example, count: shape.count });
    case "words":
      return refuse("pick_needs_word", { line, pick, words: shape.words.join(", ") });
  }
}
