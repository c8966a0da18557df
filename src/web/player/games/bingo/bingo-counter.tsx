import { useLingui } from "@lingui/react/macro";
import { Minus, Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { CARD_SPOT } from "#maths/games/bingo/bingo";
import { money as asMoney, type Money, pesos } from "#maths/money";
import { MOST_CARDS_A_ROUND } from "#maths/tables/timetable";
import { useFormat } from "#player/session/use-format.ts";
import { Button, IconButton } from "#player/ui/button.tsx";
import gameStyles from "../game.module.css";
import type { Seat } from "../tables/table-frame.tsx";
import styles from "./bingo.module.css";

const PRICES = ["1", "2", "5", "10", "20", "50", "100"].map(pesos);

export function BingoCounter({
  seat: { game, table, bets },
  held,
}: {
  seat: Seat;
  held: number;
}): ReactNode {
  const { t } = useLingui();
  const { money } = useFormat();
  const [least, most] = [pesos(game.minBet), pesos(game.maxBet)];
  const prices = [least, ...PRICES.filter((price) => price > least && price <= most)];
  const [step, setStep] = useState(0);
  const [wanted, setWanted] = useState(1);
  const room = MOST_CARDS_A_ROUND - held;
  const price: Money = prices[step] ?? least;
  const count = Math.max(Math.min(wanted, room, Number(most / price)), 1);
  const total = money(asMoney(price * BigInt(count)));
  const buy = (): Promise<boolean> =>
    bets.place(Array.from({ length: count }, () => ({ spot: CARD_SPOT, stake: price })));

  return (
    <div className={styles.counter}>
      <Stepper
        label={t`Card price`}
        value={money(price)}
        less={[t`Lower the price`, () => setStep(Math.max(step - 1, 0))]}
        more={[t`Raise the price`, () => setStep(Math.min(step + 1, prices.length - 1))]}
      />
      <Stepper
        label={t`Cards`}
        value={String(count)}
        less={[t`Fewer cards`, () => setWanted(count - 1)]}
        more={[t`More cards`, () => setWanted(count + 1)]}
      />
      <Button
        busy={bets.phase !== "ready"}
        disabled={table.phase !== "betting" || room <= 0}
        onClick={buy}
      >
        {room > 0 ? t`Buy for ${total}` : t`You hold all ${held} cards`}
      </Button>
    </div>
  );
}

interface StepperProps {
  label: string;
  value: string;
  less: [label: string, act: () => void];
  more: [label: string, act: () => void];
}

function Stepper({ label, value, less, more }: StepperProps): ReactNode {
  return (
    <div className={gameStyles.stake}>
      <IconButton label={less[0]} onClick={less[1]}>
        <Minus size={18} />
      </IconButton>
      <p aria-live="polite">
        <small>{label}</small>
        <b>{value}</b>
      </p>
      <IconButton label={more[0]} onClick={more[1]}>
        <Plus size={18} />
      </IconButton>
    </div>
  );
}
