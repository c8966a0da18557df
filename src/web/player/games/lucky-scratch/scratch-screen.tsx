import { Trans, useLingui } from "@lingui/react/macro";
import { Bell, Cherry, Clover, Coins, Crown, Gem, type LucideIcon, Star } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Game } from "#contract/catalog";
import { numbersBelow } from "#maths/games/counting";
import { showPercent } from "#maths/games/fraction";
import {
  SCRATCH_PRIZES,
  type ScratchCard,
  scratchReturn,
} from "#maths/games/lucky-scratch/scratch";
import { Button } from "#player/ui/button.tsx";
import arcade from "../arcade/arcade.module.css";
import { ResultLine } from "../arcade/result-line.tsx";
import { RulesTable } from "../arcade/rules-table.tsx";
import { isWin, useShownRound } from "../arcade/use-shown-round.ts";
import { BetControls } from "../bet-controls.tsx";
import { GameFrame } from "../game-frame.tsx";
import { useStake } from "../use-stake.ts";
import { Foil } from "./foil.tsx";
import styles from "./scratch.module.css";

const PICTURES: Record<number, [LucideIcon, string]> = {
  1: [Cherry, "#d3182f"],
  2: [Clover, "#0b833d"],
  5: [Bell, "#c2610a"],
  10: [Coins, "#96590a"],
  25: [Star, "#6a17c9"],
  100: [Gem, "#1b5fe0"],
  500: [Crown, "#b3132f"],
};

export function ScratchScreen({ game }: { game: Game }): ReactNode {
  const { t } = useLingui();
  const stake = useStake(game);
  const [card, setCard] = useState<ScratchCard & { number: number; reveal(): void }>();
  const { betting, paid } = useShownRound<ScratchCard>(
    game.gameId,
    (bought, left) =>
      new Promise((reveal) => {
        setCard((last) => ({ ...bought, number: (last?.number ?? 0) + 1, reveal }));
        left.addEventListener("abort", () => reveal());
      }),
  );
  const isScratching = betting.phase === "showing";
  const prompt = isScratching ? t`Scratch the card with your finger` : t`Buy a card to scratch`;

  return (
    <GameFrame
      game={game}
      betting={betting}
      palette={["#4fe8b5", "#0a6b3c", "#03160d"]}
      gameReturn={showPercent(scratchReturn)}
      rules={<ScratchRules />}
      result={<ResultLine paid={paid} prompt={prompt} />}
      controls={<BetControls {...{ betting, stake }} bet={{}} action={t`Buy`} />}
    >
      <div className={arcade.stage}>
        <div className={styles.ticket}>
          <p className={styles.title}>{t`Match three to win`}</p>
          <div className={styles.window}>
            {card && (isScratching || paid) && (
              <Cells card={card} isRevealed={!isScratching} hasWon={isWin(paid)} />
            )}
            <Foil
              key={`${card?.number} ${isScratching || paid !== undefined}`}
              isGone={paid !== undefined}
              onScratched={isScratching ? card?.reveal : undefined}
            />
          </div>
        </div>
        <Button
          variant="outline"
          size="small"
          disabled={!isScratching}
          onClick={() => card?.reveal()}
        >
          <Trans>Scratch it all</Trans>
        </Button>
      </div>
    </GameFrame>
  );
}

interface CellsProps {
  card: ScratchCard;
  isRevealed: boolean;
  hasWon: boolean;
}

function Cells({ card: { cells, prize }, isRevealed, hasWon }: CellsProps): ReactNode {
  return (
    <ol className={styles.cells} aria-hidden={!isRevealed} data-testid="outcome">
      {numbersBelow(cells.length).map((place) => {
        const multiple = cells[place] ?? 1;
        const [Picture, color] = PICTURES[multiple] ?? [Star, "#000"];
        const isMatched = isRevealed && multiple === prize;
        return (
          <li key={place} data-matched={isMatched} data-won={isMatched && hasWon}>
            <Picture color={color} fill={color} fillOpacity={0.35} />
            {multiple}×
          </li>
        );
      })}
    </ol>
  );
}

function ScratchRules(): ReactNode {
  const { t } = useLingui();
  const rows = SCRATCH_PRIZES.map(({ prize, tickets }) => [
    prize > 0 ? `${prize}×` : t`No win`,
    tickets.toLocaleString(),
  ]);
  return (
    <>
      <p>
        <Trans>
          Three alike pay your stake times their number. The card is decided and paid when you buy
          it: how you scratch changes nothing, nor does leaving, and two alike are no nearer a win.
        </Trans>
      </p>
      <RulesTable head={[t`Prize`, t`Chance in 10,000`]} rows={rows} />
    </>
  );
}
