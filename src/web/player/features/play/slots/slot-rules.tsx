import { Trans, useLingui } from "@lingui/react/macro";
import type { ReactNode } from "react";
import { slotPayout } from "#maths/games/slots/play-slot";
import {
  paylinesOf,
  SCATTER,
  SHORTEST_RUN,
  type SlotMaths,
  WILD,
} from "#maths/games/slots/slot-maths";
import type { Money } from "#maths/money";
import { useFormat } from "#player/session/use-format.ts";
import { pointsOf } from "./reels.tsx";
import styles from "./slot.module.css";
import { SlotSymbol, useSymbolName } from "./slot-symbol.tsx";

interface RulesProps {
  gameId: string;
  maths: SlotMaths;
  stake: Money;
}

export function SlotRules({ gameId, maths, stake }: RulesProps): ReactNode {
  const { t } = useLingui();
  const staked = useFormat().money(stake);
  const { lineCount, freeSpinMultiplier: multiplier } = maths;
  const [forThree, forFour, forFive] = maths.freeSpins;
  return (
    <>
      <div className={styles.special}>
        <SlotSymbol gameId={gameId} symbol={WILD} />
        <p>
          <Trans>Wild appears on reels 2 to 5, and stands for any symbol but Free.</Trans>
        </p>
        <SlotSymbol gameId={gameId} symbol={SCATTER} />
        <p>
          <Trans>
            Three, four or five Free symbols anywhere give {forThree}, {forFour} or {forFive} free
            spins, in which wins pay ×{multiplier}. Free spins give no more free spins.
          </Trans>
        </p>
      </div>
      <h3>{t`What a line pays at a stake of ${staked}`}</h3>
      <Paytable gameId={gameId} maths={maths} stake={stake} />
      <h3>{t`The ${lineCount} lines`}</h3>
      <p>
        <Trans>
          Every line is always played. A line pays its longest run of one symbol from the leftmost
          reel. Wins on different lines add up, with no cap. A round and its free spins are paid at
          once, even if you leave.
        </Trans>
      </p>
      <div className={styles.paylines}>
        {paylinesOf(maths).map((rows) => {
          const path = rows.map((row) => row + 1).join(", ");
          return (
            <svg key={path} viewBox="0 0 5 3" role="img" aria-label={t`Rows ${path}`}>
              <polyline points={pointsOf(rows)} />
            </svg>
          );
        })}
      </div>
    </>
  );
}

function Paytable({ gameId, maths, stake }: RulesProps): ReactNode {
  const { exactMoney } = useFormat();
  const nameOf = useSymbolName();
  return (
    <ul className={styles.paytable}>
      {Object.entries(maths.pays).map(([symbol, awards]) => (
        <li key={symbol}>
          <SlotSymbol gameId={gameId} symbol={symbol} />
          <span className="visually-hidden">{nameOf(symbol)}</span>
          <div>
            {awards.map((credits, index) => (
              <div key={credits}>
                <span className="accent">{index + SHORTEST_RUN}×</span>{" "}
                {exactMoney(slotPayout(maths, stake, credits))}
              </div>
            ))}
          </div>
        </li>
      ))}
    </ul>
  );
}
