import { Trans, useLingui } from "@lingui/react/macro";
import type { ReactNode } from "react";
import { wildMultiplierOf } from "#maths/games/slots/find-wins";
import { MOST_DROPS, slotPayout } from "#maths/games/slots/play-slot";
import {
  type CascadeMaths,
  cascades,
  pathCountOf,
  paylinesOf,
  SCATTER,
  type SlotMaths,
  WILD,
} from "#maths/games/slots/slot-maths";
import type { Money } from "#maths/money";
import { useFormat } from "#player/session/use-format.ts";
import { JackpotRules } from "./jackpot.tsx";
import type { Machine } from "./machine.ts";
import { pointsOf } from "./reels.tsx";
import styles from "./slot.module.css";
import { SlotSymbol, useSymbolName } from "./slot-symbol.tsx";

interface RulesProps {
  machine: Machine;
  stake: Money;
}

export function SlotRules({ machine, stake }: RulesProps): ReactNode {
  const { t } = useLingui();
  const { maths } = machine;
  const staked = useFormat().money(stake);
  const hasLines = "lineCount" in maths;
  return (
    <>
      <SpecialSymbols machine={machine} />
      {cascades(maths) && <CascadeRules maths={maths} />}
      {maths.jackpot && <JackpotRules stake={stake} />}
      <h3>
        {hasLines
          ? t`What a line pays at a stake of ${staked}`
          : t`What one way pays at a stake of ${staked}`}
      </h3>
      <Paytable machine={machine} stake={stake} />
      {hasLines ? <LineRules maths={maths} /> : <WayRules maths={maths} />}
      <p>
        <Trans>Wins add up, with no cap. The whole round is paid at once, even if you leave.</Trans>
      </p>
    </>
  );
}

function SpecialSymbols({ machine }: { machine: Machine }): ReactNode {
  const { t, i18n } = useLingui();
  const { maths } = machine;
  const withWilds = maths.reels.flatMap((strip, reel) => (strip.includes(WILD) ? reel + 1 : []));
  const reels = withWilds.map((reel) => i18n.number(reel)).join(", ");
  const wildMultiplier = wildMultiplierOf(maths);
  return (
    <div className={styles.special}>
      <SlotSymbol machine={machine} symbol={WILD} />
      <p>
        {t`Wild stands for any symbol in the table below. Reels that have it: ${reels}.`}{" "}
        {wildMultiplier > 1 && t`Each Wild in a win multiplies it by ${wildMultiplier}.`}
      </p>
      {"freeSpins" in maths && (
        <>
          <SlotSymbol machine={machine} symbol={SCATTER} />
          {maths.mechanic === "golden" ? (
            <GoldenFreeSpinRules
              count={maths.freeSpins[0] ?? 0}
              multiplier={maths.freeSpinMultiplier}
            />
          ) : (
            <FreeSpinRules counts={maths.freeSpins} multiplier={maths.freeSpinMultiplier} />
          )}
        </>
      )}
    </div>
  );
}

function FreeSpinRules(props: { counts: readonly number[]; multiplier: number }): ReactNode {
  const { counts, multiplier } = props;
  const [forThree, forFour, forFive] = counts;
  return (
    <p>
      <Trans>
        Three, four or five Free symbols anywhere give {forThree}, {forFour} or {forFive} free
        spins, in which wins pay ×{multiplier}. Free spins give no more free spins.
      </Trans>
    </p>
  );
}

function GoldenFreeSpinRules({
  count,
  multiplier,
}: {
  count: number;
  multiplier: number;
}): ReactNode {
  return (
    <p>
      <Trans>
        A Free symbol on each of reels 1, 3 and 5 as they first stop gives {count} free spins, in
        which every cascade multiplier is multiplied by {multiplier}. Free spins give no more free
        spins.
      </Trans>
    </p>
  );
}

function CascadeRules({ maths }: { maths: CascadeMaths }): ReactNode {
  const { t } = useLingui();
  const ladder = maths.multipliers.map((multiplier) => `×${multiplier}`).join(", ");
  const mostWins = MOST_DROPS;
  return (
    <>
      <h3>{t`Cascades`}</h3>
      <p>
        <Trans>
          Winning symbols burst, and those above fall into their places at no cost. Wins in a row
          pay {ladder}, and then stay at the last. A round ends when nothing wins, or after{" "}
          {mostWins} wins in a row.
        </Trans>
      </p>
      {maths.mechanic === "golden" && (
        <p>
          <Trans>
            Some symbols on reels 2, 3 and 4 are gold. A gold symbol that wins does not burst: it
            turns Wild, and stays until it wins again.
          </Trans>
        </p>
      )}
    </>
  );
}

function LineRules({ maths }: { maths: SlotMaths }): ReactNode {
  const { t } = useLingui();
  const lineCount = pathCountOf(maths);
  return (
    <>
      <h3>{lineCount === 1 ? t`The line` : t`The ${lineCount} lines`}</h3>
      <p>
        <Trans>
          Every line is always played. A line pays its longest run of one symbol from the leftmost
          reel.
        </Trans>
      </p>
      <div className={styles.paylines}>
        {paylinesOf(maths).map((rows) => {
          const path = rows.map((row) => row + 1).join(", ");
          return (
            <svg
              key={path}
              viewBox={`0 0 ${rows.length} 3`}
              role="img"
              aria-label={t`Rows ${path}`}
            >
              <polyline points={pointsOf(rows)} />
            </svg>
          );
        })}
      </div>
    </>
  );
}

function WayRules({ maths }: { maths: SlotMaths }): ReactNode {
  const { t } = useLingui();
  const ways = pathCountOf(maths);
  return (
    <>
      <h3>{t`The ${ways} ways`}</h3>
      <p>
        <Trans>
          A symbol pays its longest run of neighbouring reels from the leftmost, in any rows. It
          pays once for each way through them: two on the first reel, one on the second and two on
          the third make 2 × 1 × 2 = 4 ways.
        </Trans>
      </p>
    </>
  );
}

function Paytable({ machine, stake }: RulesProps): ReactNode {
  const { exactMoney } = useFormat();
  const nameOf = useSymbolName(machine);
  const { maths } = machine;
  const best = (awards: readonly number[]): number => Math.max(...awards);
  const pays = Object.entries(maths.pays).sort(([, one], [, other]) => best(other) - best(one));
  return (
    <ul className={styles.paytable}>
      {pays.map(([symbol, awards]) => (
        <li key={symbol}>
          <SlotSymbol machine={machine} symbol={symbol} />
          <div>
            <strong>{nameOf(symbol)}</strong>
            {awards.map((credits, index) => (
              <div key={credits}>
                <span className="accent">{maths.reels.length - awards.length + index + 1}×</span>{" "}
                {exactMoney(slotPayout(maths, stake, credits))}
              </div>
            ))}
          </div>
        </li>
      ))}
    </ul>
  );
}
