import { useLingui } from "@lingui/react/macro";
import type { ReactNode } from "react";
import type { LimboBet } from "#maths/games/limbo/limbo";
import type { OutcomeProps } from "../game-view.ts";
import { Note } from "../pieces/note.tsx";

export function LimboResult({ outcome, bet }: OutcomeProps<number, LimboBet>): ReactNode {
  const { t } = useLingui();
  const target = bet?.target.toFixed(2);
  return (
    <>
      <strong>{outcome.toFixed(2)}×</strong>
      {bet && <Note>{t`Your target: ${target}×`}</Note>}
    </>
  );
}
