import { Trans, useLingui } from "@lingui/react/macro";
import { type ReactNode, useEffect } from "react";
import type { Game } from "#contract/catalog";
import { showPercent } from "#maths/games/fraction";
import {
  endingOf,
  isLucky9,
  LUCKY_9_PAYS,
  LUCKY_9_RETURN,
  type Lucky9Ending,
  type Lucky9Hands,
} from "#maths/games/lucky-9/lucky-9";
import { Button } from "#player/ui/button.tsx";
import { ResultLine } from "../arcade/result-line.tsx";
import { RulesTable } from "../arcade/rules-table.tsx";
import { useSteps } from "../arcade/use-steps.ts";
import { BetControls } from "../bet-controls.tsx";
import { GameFrame } from "../game-frame.tsx";
import { playSound } from "../sound.ts";
import { useStake } from "../use-stake.ts";
import { Hand } from "./hand.tsx";
import styles from "./lucky-9.module.css";

const DEAL_TIME = 900;
const CARD_NOTES = [392, 494, 587];

export function Lucky9Screen({ game }: { game: Game }): ReactNode {
  const { t } = useLingui();
  const stake = useStake(game);
  const steps = useSteps<unknown, Lucky9Hands>(game.gameId, stake, DEAL_TIME);
  const { betting, round, isOpen, isBusy, paid, move } = steps;
  const { player, dealer } = round?.board ?? {};
  const endings = useEndingNames();
  const ending = paid && player && dealer && endings[endingOf({ player, dealer })];
  const prompt = isOpen ? t`Take one more card, or stand` : t`Set your stake and deal`;
  const cardsUp = (dealer ?? player)?.length;
  useEffect(() => playSound(CARD_NOTES.slice(0, cardsUp ?? 0)), [round?.roundId, round?.step]);

  return (
    <GameFrame
      game={game}
      betting={betting}
      palette={["#4fe8b5", "#0a6b5c", "#03161a"]}
      gameReturn={showPercent(LUCKY_9_RETURN)}
      rules={<Lucky9Rules />}
      result={<ResultLine paid={paid} prompt={isBusy ? t`Dealing…` : prompt} />}
      controls={
        <BetControls
          {...{ betting, stake }}
          bet={{}}
          action={isOpen ? t`Stand` : t`Deal`}
          isResting={isBusy}
          onMove={isOpen ? () => move({ hit: false }) : undefined}
        />
      }
    >
      <div key={round?.roundId} className={styles.table} data-testid="outcome">
        <Hand name={t`Dealer`} cards={dealer} />
        <p className={styles.print}>{ending || t`Lucky 9 pays 3 to 2 · Dealer wins plain ties`}</p>
        <Hand name={t`You`} cards={player} />
        <div className={styles.choice}>
          {isOpen && player && !isLucky9(player) && (
            <Button disabled={isBusy} onClick={() => move({ hit: true })}>
              <Trans>Take a card</Trans>
            </Button>
          )}
        </div>
      </div>
    </GameFrame>
  );
}

function useEndingNames(): Record<Lucky9Ending, string> {
  const { t } = useLingui();
  return {
    lucky9: t`Lucky 9`,
    higher: t`Closer to 9 than the dealer`,
    bothLucky: t`Both have Lucky 9`,
    equal: t`A tie, which the dealer wins`,
    lower: t`The dealer is higher`,
  };
}

function Lucky9Rules(): ReactNode {
  const { t } = useLingui();
  const names = useEndingNames();
  const endings = Object.keys(LUCKY_9_PAYS) as Lucky9Ending[];
  const rows = endings.map((ending) => [names[ending], `${LUCKY_9_PAYS[ending]}×`]);
  return (
    <>
      <p>
        <Trans>
          You and the dealer get two cards each, from a freshly shuffled deck of 52. An ace counts
          1, tens and pictures 0, and only the last digit of the sum counts. You may take one more
          card. The dealer then takes one on 0 to 4. Nine in two cards is a Lucky 9, and beats nine
          in three.
        </Trans>
      </p>
      <RulesTable head={[t`Hand`, t`Pays`]} rows={rows} />
      <p>
        <Trans>
          The return above needs a card taken on 0 to 5, and other choices return less. An
          unfinished hand waits for you. After 24 hours, or if you take a break from play, it stands
          as it is.
        </Trans>
      </p>
    </>
  );
}
