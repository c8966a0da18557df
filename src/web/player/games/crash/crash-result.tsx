import { useLingui } from "@lingui/react/macro";
import type { ReactNode } from "react";
import type { CrashOutcome } from "#maths/games/crash/crash";
import type { OutcomeProps } from "../game-view.ts";
import { Note } from "../pieces/note.tsx";

export function CrashResult({ outcome }: OutcomeProps<CrashOutcome | number>): ReactNode {
  const { t } = useLingui();
  const isDraw = typeof outcome === "number";
  const crashPoint = (isDraw ? outcome : outcome.crashPoint).toFixed(2);
  const exit = isDraw ? undefined : outcome.cashedOutAt?.toFixed(2);
  return (
    <>
      <strong>{t`Crashed at ${crashPoint}×`}</strong>
      {!isDraw && <Note>{exit ? t`You cashed out at ${exit}×.` : t`You did not cash out.`}</Note>}
    </>
  );
}
