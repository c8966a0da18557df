import { Trans, useLingui } from "@lingui/react/macro";
import { type ReactNode, useMemo } from "react";
import { type BingoMaths, chanceOf } from "#maths/games/bingo/bingo";
import { MOST_CARDS_A_ROUND } from "#maths/tables/timetable";
import { usePatternNames } from "../pieces/table-names.ts";
import { Paytable, SharedRoundRules } from "../tables/table-rules.tsx";

export function BingoRules({ maths: { calls, prizes } }: { maths: BingoMaths }): ReactNode {
  const { t, i18n } = useLingui();
  const names = usePatternNames();
  const most = MOST_CARDS_A_ROUND;
  const chances = useMemo(
    () => prizes.map(({ pattern }) => chanceOf(pattern, calls)),
    [prizes, calls],
  );
  const rows = prizes.map(({ pattern, times }, index) => {
    const { numerator = 1n, denominator = 1n } = chances[index] ?? {};
    const cards = (Number((denominator * 10n) / numerator) / 10).toLocaleString(i18n.locale);
    return [names[pattern], `×${times}`, t`1 in ${cards}`];
  });
  return (
    <>
      <p>
        <Trans>
          Buy up to {most} cards before sales close. Then {calls} of the 75 balls are called, and
          your cards are daubed for you; the centre is free. Each pattern that a card completes pays
          its price times the prize, once, and a card's prizes add up. Prizes are fixed and never
          shared, so other players change nothing. The stake limits apply to each purchase.
        </Trans>
      </p>
      <Paytable headings={[t`Pattern`, t`Prize`, t`Chance`]} rows={rows} />
      <p>
        <Trans>
          A line is a row, a column or a diagonal. A stamp is the four squares in one corner.
        </Trans>
      </p>
      <SharedRoundRules />
    </>
  );
}
