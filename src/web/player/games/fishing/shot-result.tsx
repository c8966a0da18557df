import { Trans, useLingui } from "@lingui/react/macro";
import type { ReactNode } from "react";
import {
  type FishingId,
  type FishingMaths,
  type FishKind,
  fishingVersions,
  type ShotOutcome,
} from "#maths/games/fishing/fishing";
import type { OutcomeProps } from "../game-view.ts";
import styles from "../pieces/outcomes.module.css";
import { fishNames } from "./fish-names.ts";

export function ShotResult({
  gameId,
  mathsVersion,
  outcome,
  bet,
}: OutcomeProps<ShotOutcome, { fish: FishKind }>): ReactNode {
  const { t } = useLingui();
  const versions: FishingMaths[] = fishingVersions[gameId as FishingId];
  const fish = bet && t(fishNames[bet.fish]);
  const multiplier = bet && versions[mathsVersion - 1]?.fish[bet.fish];
  const { roll, catchesUpTo } = outcome;
  return (
    <>
      <strong>{roll}</strong>
      {fish && (
        <span className={styles.note}>{t`Fired at: ${fish}, which pays ×${multiplier}.`}</span>
      )}
      <span className={styles.note}>
        {catchesUpTo > 0 ? (
          <Trans>This roll catches any fish that pays ×{catchesUpTo} or less.</Trans>
        ) : (
          <Trans>This roll catches no fish.</Trans>
        )}
      </span>
    </>
  );
}
