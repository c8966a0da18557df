import { useLingui } from "@lingui/react/macro";
import type { ReactNode } from "react";
import { MOST_LEGS } from "#maths/sports/markets";
import { Dialog } from "#player/ui/dialog.tsx";
import { Stack } from "#player/ui/layout.tsx";

export function RulesSheet({ onClose }: { onClose(): void }): ReactNode {
  const { t } = useLingui();
  const rules = [
    [
      t`Odds`,
      t`A win pays your stake times the odds, stake included. You keep the odds that you accepted. Betting closes when the match starts. The odds include our margin, so over time you should expect to lose.`,
    ],
    [
      t`What counts`,
      t`Football: 90 minutes and stoppage time. Basketball: overtime too. E-sports: maps won. Boxing: the official decision, and the rounds that were completed.`,
    ],
    [t`Match winner`, t`In football the draw is its own selection. Elsewhere a draw is a push.`],
    [
      t`Handicaps and totals`,
      t`A handicap is added to your side's score. Landing exactly on the line is a push, which returns your stake. A quarter line splits your stake over the two nearest lines: in a draw, 100 at 1.90 returns 50 on −0.25, and 145 on +0.25.`,
    ],
    [
      t`Accumulators`,
      t`Up to ${MOST_LEGS} selections, each from another match. The odds multiply, and one lost leg loses the bet. A void or pushed leg counts as 1.00.`,
    ],
    [
      t`Cash out`,
      t`Until its next match starts, you can end a bet for its worth at the present odds, less our margin. There is no offer on a bet with bonus money, or while a market is suspended, withdrawn or full. Only what you won or lost counts towards rewards and withdrawals. The amount changes only if an earlier leg's result is corrected.`,
    ],
    [
      t`Void and corrected results`,
      t`A match that is cancelled, postponed or abandoned is void, and its singles are refunded. If a score is corrected, bets are settled again, and a wrong payout is taken back.`,
    ],
  ];
  return (
    <Dialog title={t`Betting rules`} placement="bottom" onClose={onClose}>
      <Stack>
        {rules.map(([title, text]) => (
          <section key={title}>
            <h3>{title}</h3>
            <p className="muted">{text}</p>
          </section>
        ))}
      </Stack>
    </Dialog>
  );
}
