import { Text } from "@mantine/core";
import type { ReactNode } from "react";
import type { RoundDetail } from "#contract/admin/rounds";
import { type DiceBet, diceWins } from "#maths/games/dice";
import {
  catchingRolls,
  type FishingId,
  type FishingMaths,
  fishingVersions,
  SHOT_ROLLS,
  type ShotOutcome,
} from "#maths/games/fishing";
import { RangeBar } from "./range-bar.tsx";

export function DiceReplay({ bet, outcome }: RoundDetail): ReactNode {
  const choice = bet as DiceBet;
  const roll = Number(outcome);
  const [from, to] = "over" in choice ? [choice.over, 100] : [0, choice.under];
  return (
    <>
      <Text fw={600}>
        Rolled {roll.toFixed(2)}, which {diceWins(choice, roll) ? "wins" : "loses"}
      </Text>
      <RangeBar scale={[0, 100]} range={[from, to]} mark={roll} />
    </>
  );
}

export function ShotReplay({ gameId, bet, outcome, fairness }: RoundDetail): ReactNode {
  const versions: FishingMaths[] = fishingVersions[gameId as FishingId];
  const maths = versions[(fairness?.mathsVersion ?? 1) - 1];
  const multiplier = maths?.fish[(bet as { fish: string }).fish];
  if (!maths || !multiplier) return null;
  const { roll } = outcome as ShotOutcome;
  const catching = catchingRolls(maths, multiplier);
  return (
    <>
      <Text fw={600}>
        {roll < catching ? "Caught" : "Missed"} a fish that pays ×{multiplier}, which needs a roll
        below {catching}
      </Text>
      <RangeBar scale={[0, SHOT_ROLLS]} range={[0, catching]} mark={roll} />
    </>
  );
}
