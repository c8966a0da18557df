import { Trans, useLingui } from "@lingui/react/macro";
import { Minus, Plus } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import type { Game } from "#contract/catalog";
import { showPercent } from "#maths/games/fraction";
import {
  gemsPayout,
  HIGHEST_MINES_MULTIPLIER,
  MINES_RETURN,
  type Minefield,
  type MinesBet,
  MOST_MINES,
  TILES,
} from "#maths/games/mines/mines";
import { pesos, showAmount, ZERO } from "#maths/money";
import { useFormat } from "#player/session/use-format.ts";
import { IconButton } from "#player/ui/button.tsx";
import { classNames } from "#shared/class-names.ts";
import arcade from "../arcade/arcade.module.css";
import { Figures } from "../arcade/figures.tsx";
import { ResultLine } from "../arcade/result-line.tsx";
import { useSteps } from "../arcade/use-steps.ts";
import { BetControls } from "../bet-controls.tsx";
import { GameFrame } from "../game-frame.tsx";
import { useStake } from "../use-stake.ts";
import styles from "./mines.module.css";
import { MinesField } from "./mines-field.tsx";

const FLIP_TIME = 150;

export function MinesScreen({ game }: { game: Game }): ReactNode {
  const { t } = useLingui();
  const { money } = useFormat();
  const stake = useStake(game);
  const [mines, setMines] = useState(3);
  const steps = useSteps<MinesBet, Minefield>(game.gameId, stake, FLIP_TIME);
  const { betting, round, isOpen, isBusy, paid, move } = steps;
  useEffect(() => setMines((chosen) => round?.bet.mines ?? chosen), [round?.roundId]);

  const bet = isOpen && round ? round.bet : { mines };
  const gems = isOpen && round ? round.board.opened.length : 0;
  const staked = isOpen && round ? pesos(round.stake) : (stake.amount ?? ZERO);
  const worth = money(gemsPayout(staked, bet, gems));
  const whileOpen = gems > 0 ? t`Cash out ${worth}, or open another` : t`Open a tile`;

  return (
    <GameFrame
      game={game}
      betting={betting}
      palette={["#5cb8ff", "#16307a", "#060b24"]}
      gameReturn={showPercent(MINES_RETURN)}
      rules={<MinesRules />}
      result={<ResultLine paid={paid} prompt={isOpen ? whileOpen : t`Set the mines and start`} />}
      controls={
        <BetControls
          {...{ betting, stake, bet }}
          action={isOpen ? t`Cash out` : t`Start`}
          isResting={isBusy || (isOpen && gems === 0)}
          onMove={isOpen ? () => move({ cashOut: true }) : undefined}
        />
      }
    >
      <div className={arcade.stage} data-rapid>
        <MinesField
          board={round?.board}
          isLive={isOpen && !isBusy}
          isWaiting={isBusy}
          onOpen={(tile) => move({ tile })}
        />
      </div>
      <div className={classNames(arcade.panel, styles.settings)}>
        <MineCount mines={bet.mines} isFixed={isOpen || isBusy} onChange={setMines} />
        <Figures
          figures={[
            [t`Next gem`, `${showAmount(gemsPayout(pesos("1"), bet, gems + 1))}×`],
            [t`Chance`, `${Math.floor(100 - (100 * bet.mines) / (TILES - gems))}%`],
          ]}
        />
      </div>
    </GameFrame>
  );
}

interface MineCountProps {
  mines: number;
  isFixed: boolean;
  onChange(mines: number): void;
}

function MineCount({ mines, isFixed, onChange }: MineCountProps): ReactNode {
  const { t } = useLingui();
  return (
    <div className={styles.count}>
      <IconButton
        label={t`Fewer mines`}
        disabled={isFixed || mines === 1}
        onClick={() => onChange(mines - 1)}
      >
        <Minus size={20} />
      </IconButton>
      <Figures figures={[[t`Mines`, String(mines)]]} />
      <IconButton
        label={t`More mines`}
        disabled={isFixed || mines === MOST_MINES}
        onClick={() => onChange(mines + 1)}
      >
        <Plus size={20} />
      </IconButton>
    </div>
  );
}

function MinesRules(): ReactNode {
  const highest = HIGHEST_MINES_MULTIPLIER;
  return (
    <>
      <p>
        <Trans>
          Choose how many of the 25 tiles hide a mine. They are laid when you start, and never move.
          Each gem raises what you can cash out. A mine loses the stake.
        </Trans>
      </p>
      <p>
        <Trans>
          Cashing out pays your stake times 0.97, divided by the chance of getting that far. So the
          return is the same wherever you stop. The round cashes out by itself at the last gem, or
          when one more would pay over {highest}×.
        </Trans>
      </p>
      <p>
        <Trans>
          An unfinished round waits for you. After 24 hours without a move, or if you take a break
          from play, it cashes out. If no tile is open, the stake is refunded.
        </Trans>
      </p>
    </>
  );
}
