import { Trans, useLingui } from "@lingui/react/macro";
import { type CSSProperties, type ReactNode, useState } from "react";
import type { Game } from "#contract/catalog";
import { multiplied, numbersBelow } from "#maths/games/counting";
import { showPercent } from "#maths/games/fraction";
import {
  BEST_PLAY_RETURN,
  HAND_PAYS,
  HAND_SIZE,
  type HandName,
  handOf,
  type PokerHand,
} from "#maths/games/jacks-or-better/jacks-or-better";
import { type Money, pesos, ZERO } from "#maths/money";
import { useFormat } from "#player/session/use-format.ts";
import arcade from "../arcade/arcade.module.css";
import { ResultLine } from "../arcade/result-line.tsx";
import { RulesTable } from "../arcade/rules-table.tsx";
import { toggled } from "../arcade/toggled.ts";
import { useSteps } from "../arcade/use-steps.ts";
import { BetControls } from "../bet-controls.tsx";
import { GameFrame } from "../game-frame.tsx";
import { PokerCard } from "../pieces/poker-card.tsx";
import { useStake } from "../use-stake.ts";
import { handNames } from "./names.ts";
import styles from "./poker.module.css";

const DEAL_TIME = 700;
const PAYING_HANDS = (Object.keys(HAND_PAYS) as HandName[]).filter((hand) => HAND_PAYS[hand] > 0);

export function PokerScreen({ game }: { game: Game }): ReactNode {
  const { t } = useLingui();
  const stake = useStake(game);
  const steps = useSteps<unknown, PokerHand>(game.gameId, stake, DEAL_TIME);
  const { betting, round, isOpen, isBusy, paid, move } = steps;
  const [holding, setHolding] = useState<{ roundId?: string; places: number[] }>({ places: [] });

  const hold = round?.board.held ?? (holding.roundId === round?.roundId ? holding.places : []);
  const cards = round?.board.final ?? round?.board.dealt;
  const staked = isOpen && round ? pesos(round.stake) : (stake.amount ?? ZERO);
  const prompt = isOpen ? t`Tap the cards to hold, then draw` : t`Set your stake and deal`;

  return (
    <GameFrame
      game={game}
      betting={betting}
      palette={["#5cb8ff", "#1c2a9c", "#070a2b"]}
      gameReturn={showPercent(BEST_PLAY_RETURN)}
      rules={<PokerRules />}
      result={<ResultLine paid={paid} prompt={isBusy ? t`Dealing…` : prompt} />}
      controls={
        <BetControls
          {...{ betting, stake }}
          bet={{}}
          action={isOpen ? t`Draw` : t`Deal`}
          isResting={isBusy}
          onMove={isOpen ? () => move({ hold }) : undefined}
        />
      }
    >
      <div className={arcade.stage}>
        <Paytable stake={staked} hand={cards && !isBusy ? handOf(cards) : undefined} />
        <fieldset
          className={styles.hand}
          aria-label={t`Your hand`}
          disabled={!isOpen || isBusy}
          data-testid="outcome"
        >
          {numbersBelow(HAND_SIZE).map((place) => (
            <Place
              key={`${round?.roundId} ${place} ${cards?.[place]}`}
              place={place}
              card={cards?.[place]}
              isHeld={hold.includes(place)}
              onTap={() => setHolding({ roundId: round?.roundId, places: toggled(hold, place) })}
            />
          ))}
        </fieldset>
      </div>
    </GameFrame>
  );
}

interface PlaceProps {
  place: number;
  card: string | undefined;
  isHeld: boolean;
  onTap(): void;
}

function Place({ place, card, isHeld, onTap }: PlaceProps): ReactNode {
  const { t } = useLingui();
  if (!card) return <span className={styles.back} />;
  return (
    <button
      type="button"
      aria-pressed={isHeld}
      style={{ "--place": place } as CSSProperties}
      onClick={onTap}
    >
      <PokerCard card={card} />
      <span className={styles.held} aria-hidden>{t`Held`}</span>
    </button>
  );
}

function Paytable({ stake, hand }: { stake: Money; hand: HandName | undefined }): ReactNode {
  const { t } = useLingui();
  const { money } = useFormat();
  return (
    <ul className={styles.paytable} aria-label={t`Prizes`}>
      {PAYING_HANDS.map((name) => (
        <li key={name} aria-current={name === hand}>
          {t(handNames[name])} <b>{money(multiplied(stake, HAND_PAYS[name]))}</b>
        </li>
      ))}
    </ul>
  );
}

function PokerRules(): ReactNode {
  const { t } = useLingui();
  const rows = PAYING_HANDS.map((name) => [t(handNames[name]), `${HAND_PAYS[name]}×`]);
  return (
    <>
      <p>
        <Trans>
          You get five cards from a freshly shuffled deck of 52. Hold any of them, and the rest are
          replaced once. The lowest paying hand is a pair of jacks. An ace is high or low in a
          straight.
        </Trans>
      </p>
      <RulesTable head={[t`Hand`, t`Pays`]} rows={rows} />
      <p>
        <Trans>
          The return above needs the best hold on every hand, and other choices return less. An
          unfinished hand waits for you. After 24 hours, or if you take a break from play, all five
          cards are held and paid as they stand.
        </Trans>
      </p>
    </>
  );
}
