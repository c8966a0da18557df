import { Trans, useLingui } from "@lingui/react/macro";
import { type ReactNode, useState } from "react";
import type { Game } from "#contract/catalog";
import {
  COLOUR_PAYS,
  COLOURS,
  type Colour,
  type ColourBet,
  colourReturn,
  MOST_COLOURS,
} from "#maths/games/colour-game/colour-game";
import { showPercent } from "#maths/games/fraction";
import { useFormat } from "#player/session/use-format.ts";
import { classNames } from "#shared/class-names.ts";
import { pause } from "#shared/pause.ts";
import arcade from "../arcade/arcade.module.css";
import { ResultLine } from "../arcade/result-line.tsx";
import { RulesTable } from "../arcade/rules-table.tsx";
import { toggled } from "../arcade/toggled.ts";
import { useShownRound } from "../arcade/use-shown-round.ts";
import { BetControls } from "../bet-controls.tsx";
import { GameFrame } from "../game-frame.tsx";
import { pendingBetOf } from "../pending-bet.ts";
import { useStake } from "../use-stake.ts";
import styles from "./colour.module.css";
import { colourNames, colourPaints } from "./names.ts";

const TUMBLE_TIME = 1_700;

/** Each face's turn about the x and y axes, in degrees. */
const FACES: Record<Colour, [number, number]> = {
  yellow: [0, 0],
  white: [0, 180],
  pink: [0, 90],
  blue: [0, -90],
  red: [90, 0],
  green: [-90, 0],
};

export function ColourScreen({ game }: { game: Game }): ReactNode {
  const { t } = useLingui();
  const { money } = useFormat();
  const stake = useStake(game);
  const [colours, setColours] = useState(
    () => (pendingBetOf(game.gameId)?.bet as ColourBet | undefined)?.colours ?? [],
  );
  const [roll, setRoll] = useState({ number: 0, dice: ["red", "yellow", "blue"] as Colour[] });
  const { betting, isBusy, paid } = useShownRound<Colour[]>(game.gameId, async (dice) => {
    setRoll(({ number }) => ({ number: number + 1, dice }));
    await pause(TUMBLE_TIME);
  });
  const share = money((stake.amount ?? 0n) / BigInt(colours.length || 1));
  const names = roll.dice.map((colour) => t(colourNames[colour])).join(", ");
  const dice = roll.dice.map((colour, place) => ({ colour, place }));

  return (
    <GameFrame
      game={game}
      betting={betting}
      palette={["#ffb347", "#9c2a6b", "#22061c"]}
      gameReturn={showPercent(colourReturn)}
      rules={<ColourRules />}
      result={<ResultLine paid={paid} prompt={isBusy ? t`Rolling…` : t`Pick 1 to 3 colours`} />}
      controls={
        <BetControls
          {...{ betting, stake }}
          bet={{ colours }}
          action={t`Roll`}
          isResting={colours.length === 0}
        />
      }
    >
      <div className={classNames(arcade.stage, styles.booth)}>
        <div
          className={styles.tray}
          data-rolling={isBusy}
          role="img"
          aria-label={paid ? names : t`Three dice`}
          data-testid="outcome"
        >
          {dice.map(({ colour, place }) => (
            <Die key={place} colour={colour} place={place} rolls={roll.number} />
          ))}
        </div>
      </div>
      <fieldset
        className={classNames(arcade.panel, styles.mat)}
        aria-label={t`Your colours`}
        disabled={isBusy}
      >
        {COLOURS.map((colour) => (
          <button
            key={colour}
            type="button"
            style={colourPaints[colour]}
            aria-pressed={colours.includes(colour)}
            disabled={colours.length === MOST_COLOURS && !colours.includes(colour)}
            onClick={() => setColours(toggled(colours, colour))}
          >
            {t(colourNames[colour])}
            {colours.includes(colour) && <span className={styles.chip}>{share}</span>}
          </button>
        ))}
      </fieldset>
    </GameFrame>
  );
}

/** Each roll adds whole turns, so the cube tumbles even when its colour stays the same. */
function Die({
  colour,
  place,
  rolls,
}: {
  colour: Colour;
  place: number;
  rolls: number;
}): ReactNode {
  const { t } = useLingui();
  const [x, y] = FACES[colour];
  const turns = `rotateX(${-x - rolls * 720}deg) rotateY(${-y + rolls * 360 * (place % 2 ? 1 : -1)}deg)`;
  const transitionDuration = `${TUMBLE_TIME - 700 + place * 300}ms`;
  return (
    <div className={styles.die}>
      <div className={styles.cube} style={{ transform: turns, transitionDuration }}>
        {COLOURS.map((face) => (
          <span
            key={face}
            style={{
              ...colourPaints[face],
              transform: `rotateX(${FACES[face][0]}deg) rotateY(${FACES[face][1]}deg) translateZ(0.5em)`,
            }}
          >
            {face === colour && <b>{t(colourNames[face])}</b>}
          </span>
        ))}
      </div>
    </div>
  );
}

function ColourRules(): ReactNode {
  const { t } = useLingui();
  const rows = [1, 2, 3].map((dice) => [String(dice), `${COLOUR_PAYS[dice]}×`]);
  return (
    <>
      <p>
        <Trans>
          The perya's colour game: three dice are rolled, each with six colours. Pick up to three
          colours, and your stake is shared equally between them.
        </Trans>
      </p>
      <RulesTable head={[t`Dice that show your colour`, t`Its share comes back`]} rows={rows} />
    </>
  );
}
