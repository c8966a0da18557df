import { useLingui } from "@lingui/react/macro";
import { Crown } from "lucide-react";
import type { ReactNode } from "react";
import type { TongitsHand } from "#contract/tongits";
import { arrange } from "#maths/games/tongits/melds";
import { pesos } from "#maths/money";
import { useFormat } from "#player/session/use-format.ts";
import { useNames } from "../card-table/use-names.ts";
import { useShowChips } from "../card-table/use-show-chips.ts";
import { Tiles } from "./melds.tsx";
import { endingNames } from "./names.ts";
import styles from "./showdown.module.css";

/** How a finished hand ended: what each player held, and what they paid for. */
export function Showdown({ hand }: { hand: TongitsHand }): ReactNode {
  const { t } = useLingui();
  const { ending, players } = hand;
  return (
    <section className={styles.showdown} data-won={players[ending?.winner ?? -1]?.isMe}>
      <h2>{ending ? t(endingNames[ending.how]) : t`The hand is void`}</h2>
      <ul>
        {players.map(({ position }, place) => (
          <PlayerResult key={position} hand={hand} place={place} />
        ))}
      </ul>
    </section>
  );
}

function PlayerResult({ hand, place }: { hand: TongitsHand; place: number }): ReactNode {
  const { t } = useLingui();
  const { signedMoney } = useFormat();
  const { melds, loose, count } = arrange(hand.players[place]?.cards ?? []);
  const isWinner = hand.ending?.winner === place;
  const reasons = useReasons(hand, place);
  return (
    <li data-winner={isWinner}>
      <span className={styles.who}>
        {isWinner && <Crown size={16} role="img" aria-label={t`Winner`} />}
        <bdi>{useNames(hand)[place]}</bdi>
        <small>{t`Count ${count}`}</small>
      </span>
      <b>{signedMoney(hand.result?.shares[place]?.net ?? 0n)}</b>
      <span className={styles.held}>
        <Tiles cards={melds.flat()} isFaint />
        <Tiles cards={loose} />
      </span>
      <small className={styles.reasons}>{reasons.join(" · ")}</small>
    </li>
  );
}

function useReasons({ ending, result, stake, pot, players }: TongitsHand, place: number): string[] {
  const { t } = useLingui();
  const showChips = useShowChips();
  const bill = ending?.bills[place];
  if (!bill || !result) return [];
  const inStakes = (count: number): bigint => pesos(stake) * BigInt(count);
  const potTaken = result.pots.length > 1 ? pesos(pot) : 0n;
  const antes = potTaken / BigInt(players.length);
  const lines: [string, bigint][] =
    ending.winner === place
      ? [
          [t`From the others`, pesos(result.pots[0]?.amount ?? "0") + pesos(result.rake)],
          [t`Their antes`, potTaken - antes],
          [t`Rake`, -pesos(result.rake)],
        ]
      : [
          [players[place]?.answer === "fold" ? t`Folded` : t`Lost`, inStakes(bill.loss)],
          [t`Aces`, inStakes(bill.aces)],
          [t`Four of a kind`, inStakes(bill.foursOfAKind)],
          [t`Burned`, inStakes(bill.burned)],
          [t`Antes`, antes],
        ];
  return lines
    .filter(([, amount]) => amount !== 0n)
    .map(([name, amount]) => `${name} ${showChips(amount)}`);
}
