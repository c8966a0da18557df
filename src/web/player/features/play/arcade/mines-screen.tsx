import { Trans, useLingui } from "@lingui/react/macro";
import { Minus, Plus } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import type { Game } from "#contract/catalog";
import { numbersBelow } from "#maths/games/arcade/counting";
import {
  gemsPayout,
  HIGHEST_MINES_MULTIPLIER,
  MINES_RETURN,
  type Minefield,
  type MinesBet,
  MOST_MINES,
  TILES,
} from "#maths/games/arcade/mines";
import { showPercent } from "#maths/games/fraction";
import { pesos, showAmount, ZERO } from "#maths/money";
import { useFormat } from "#player/session/use-format.ts";
import { IconButton } from "#player/ui/button.tsx";
import { classNames } from "#shared/class-names.ts";
import { BetControls } from "../bet-controls.tsx";
import { GameFrame } from "../game-frame.tsx";
import { useStake } from "../use-stake.ts";
import arcade from "./arcade.module.css";
import styles from "./mines.module.css";
import { Figures, ResultLine } from "./parts.tsx";
import { useSteps } from "./use-steps.ts";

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
      <div className={arcade.stage}>
        <Field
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

interface FieldProps {
  board: Minefield | undefined;
  isLive: boolean;
  isWaiting: boolean;
  onOpen(tile: number): void;
}

function Field({ board = { opened: [] }, isLive, isWaiting, onOpen }: FieldProps): ReactNode {
  const { t } = useLingui();
  const [tapped, setTapped] = useState<number>();
  useEffect(() => setTapped((tile) => (isWaiting ? tile : undefined)), [isWaiting]);

  function open(tile: number): void {
    setTapped(tile);
    onOpen(tile);
  }

  return (
    <fieldset className={styles.field} aria-label={t`Minefield`} data-testid="outcome">
      {numbersBelow(TILES).map((tile) => {
        const number = tile + 1;
        const isOpened = board.opened.includes(tile);
        const isMine = board.mines?.includes(tile);
        const safeName = isOpened ? t`Tile ${number}: gem` : t`Tile ${number}`;
        const mayOpen = isLive && !isOpened;
        return (
          <button
            key={tile}
            type="button"
            aria-label={isMine ? t`Tile ${number}: mine` : safeName}
            aria-disabled={!mayOpen}
            data-opened={isOpened}
            data-mine={isMine}
            data-waiting={tile === tapped && !isOpened}
            onClick={() => mayOpen && open(tile)}
          >
            {isMine ? <Mine /> : isOpened && <Gem />}
          </button>
        );
      })}
    </fieldset>
  );
}

function Gem(): ReactNode {
  return (
    <svg viewBox="0 0 60 60" aria-hidden>
      <path d="M16 9H44L57 25 30 55 3 25Z" fill="#19c98a" />
      <path d="M16 9 21 25H3ZM30 9 39 25H21Z" fill="#b5ffe2" />
      <path d="M44 9 57 25H39ZM21 25H39L30 55Z" fill="#5ff0b8" />
      <path d="M39 25H57L30 55Z" fill="#0a8f60" />
    </svg>
  );
}

function Mine(): ReactNode {
  return (
    <svg viewBox="0 0 60 60" aria-hidden>
      <path d="M37 19Q42 6 51 10" fill="none" stroke="#f3dcae" strokeWidth={3} />
      <circle cx={27} cy={36} r={20} fill="#1b1726" stroke="#a9a1c4" strokeWidth={2} />
      <path d="M15 33A13 13 0 0 1 25 23" fill="none" stroke="#fff" strokeWidth={3} />
      <path d="m52 2 2 6 6 2-6 2-2 6-2-6-6-2 6-2Z" fill="#ffd21f" />
    </svg>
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
