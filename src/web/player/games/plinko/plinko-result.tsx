import { useLingui } from "@lingui/react/macro";
import { ArrowDownLeft, ArrowDownRight } from "lucide-react";
import type { ReactNode } from "react";
import { numbersBelow } from "#maths/games/counting";
import { type Bounce, PLINKO_PAYS, type PlinkoBet, pocketOf } from "#maths/games/plinko/plinko";
import type { OutcomeProps } from "../game-view.ts";
import { Note } from "../pieces/note.tsx";
import { riskNames } from "./names.ts";

export function PlinkoResult({ outcome, bet }: OutcomeProps<Bounce[], PlinkoBet>): ReactNode {
  const { t } = useLingui();
  const pocket = pocketOf(outcome) + 1;
  const multiplier = bet && PLINKO_PAYS[bet.risk][pocket - 1];
  const risk = bet && t(riskNames[bet.risk]);
  return (
    <>
      <div aria-hidden>
        {numbersBelow(outcome.length).map((row) =>
          outcome[row] === "L" ? (
            <ArrowDownLeft key={row} size={20} />
          ) : (
            <ArrowDownRight key={row} size={20} />
          ),
        )}
      </div>
      <strong>{t`Pocket ${pocket} from the left`}</strong>
      {bet && <Note>{t`${risk}: it pays ${multiplier}×.`}</Note>}
    </>
  );
}
