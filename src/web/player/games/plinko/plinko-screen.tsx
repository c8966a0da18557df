import { Trans, useLingui } from "@lingui/react/macro";
import { type ReactNode, useRef, useState } from "react";
import type { Game } from "#contract/catalog";
import { choose, numbersBelow } from "#maths/games/counting";
import { showPercent } from "#maths/games/fraction";
import {
  type Bounce,
  PLINKO_PAYS,
  PLINKO_RISKS,
  PLINKO_ROWS,
  type PlinkoBet,
  type PlinkoRisk,
  plinkoReturn,
  pocketOf,
} from "#maths/games/plinko/plinko";
import { surroundings } from "#player/session/surroundings.ts";
import { Chips } from "#player/ui/tabs.tsx";
import { pause } from "#shared/pause.ts";
import arcade from "../arcade/arcade.module.css";
import { ResultLine } from "../arcade/result-line.tsx";
import { RulesTable } from "../arcade/rules-table.tsx";
import { useShownRound } from "../arcade/use-shown-round.ts";
import { BetControls } from "../bet-controls.tsx";
import { GameFrame } from "../game-frame.tsx";
import { pendingBetOf } from "../pending-bet.ts";
import { useStake } from "../use-stake.ts";
import { riskNames } from "./names.ts";
import styles from "./plinko.module.css";

const DROP_TIME = 2_000;
const PEG_GAP = 28;
const ROW_GAP = 27;
const MIDDLE = PLINKO_ROWS / 2;
const POCKET_COLOURS = [
  "#ffe680",
  "#ffd84d",
  "#ffc233",
  "#ffa62b",
  "#ff8a3d",
  "#ff7058",
  "#ff6b81",
];

/** The first row has one peg in play, at 0, 0. */
function spotOf(row: number, rights: number): { x: number; y: number } {
  return { x: (rights - row / 2) * PEG_GAP, y: row * ROW_GAP };
}

function ballAt({ x, y }: { x: number; y: number }): string {
  return `translate(${x}px, ${y - 11}px)`;
}

/** The ball strikes a peg, hops, and falls to the next. */
function keyframesOf(path: Bounce[]): Keyframe[] {
  const hops = path.flatMap((bounce, row) => {
    const { x, y } = spotOf(row, pocketOf(path.slice(0, row)));
    const top = { x: x + (bounce === "R" ? 7 : -7), y: y - 5 };
    return [
      { transform: ballAt({ x, y }), easing: "ease-out" },
      { transform: ballAt(top), easing: "ease-in" },
    ];
  });
  const pocket = spotOf(PLINKO_ROWS, pocketOf(path));
  return [{ transform: ballAt({ x: 0, y: -14 }) }, ...hops, { transform: ballAt(pocket) }];
}

export function PlinkoScreen({ game }: { game: Game }): ReactNode {
  const { t } = useLingui();
  const stake = useStake(game);
  const [risk, setRisk] = useState<PlinkoRisk>(
    () => (pendingBetOf(game.gameId)?.bet as PlinkoBet | undefined)?.risk ?? "low",
  );
  const [pocket, setPocket] = useState<number>();
  const ball = useRef<SVGCircleElement>(null);
  const { betting, isBusy, paid } = useShownRound<Bounce[]>(game.gameId, async (path) => {
    const isStill = surroundings.prefersReducedMotion();
    if (!isStill) ball.current?.animate(keyframesOf(path), DROP_TIME);
    await pause(DROP_TIME);
    setPocket(pocketOf(path));
  });
  const landed = paid && pocket;
  const rest = landed === undefined ? { x: 0, y: -14 } : spotOf(PLINKO_ROWS, landed);

  return (
    <GameFrame
      game={game}
      betting={betting}
      palette={["#4fe8b5", "#0a5560", "#03161a"]}
      gameReturn={showPercent(plinkoReturn(risk))}
      rules={<PlinkoRules />}
      result={<ResultLine paid={paid} prompt={isBusy ? t`Falling…` : t`Choose a risk and drop`} />}
      controls={<BetControls {...{ betting, stake }} bet={{ risk }} action={t`Drop`} />}
    >
      <div className={arcade.stage}>
        <svg
          className={styles.board}
          viewBox="-186 -40 372 388"
          role="img"
          aria-label={t`Plinko board`}
        >
          <Pegs />
          <Pockets pays={PLINKO_PAYS[risk]} landed={landed} />
          <circle ref={ball} className={styles.ball} r={8} style={{ transform: ballAt(rest) }} />
        </svg>
      </div>
      <fieldset className={arcade.panel} disabled={isBusy}>
        <Chips
          label={t`Risk`}
          className={arcade.choices}
          options={PLINKO_RISKS.map((value) => ({ value, label: t(riskNames[value]) }))}
          value={risk}
          onChange={(chosen) => {
            setRisk(chosen);
            setPocket(undefined);
          }}
        />
      </fieldset>
    </GameFrame>
  );
}

function Pegs(): ReactNode {
  const pegs = numbersBelow(PLINKO_ROWS).flatMap((row) =>
    numbersBelow(row + 3).map((peg) => spotOf(row, peg - 1)),
  );
  return pegs.map(({ x, y }) => (
    <circle key={`${x} ${y}`} className={styles.peg} cx={x} cy={y} r={3.5} />
  ));
}

function Pockets({ pays, landed }: { pays: number[]; landed: number | undefined }): ReactNode {
  return numbersBelow(pays.length).map((pocket) => {
    const { x, y } = spotOf(PLINKO_ROWS, pocket);
    const fill = POCKET_COLOURS[Math.abs(pocket - MIDDLE)];
    const hasBall = pocket === landed;
    return (
      <g
        key={pocket}
        className={styles.pocket}
        data-testid={hasBall ? "outcome" : undefined}
        data-landed={hasBall}
      >
        <rect x={x - 13} y={y - 8} width={26} height={26} rx={6} fill={fill} />
        <text x={x} y={y + 10}>
          {pays[pocket]}
        </text>
      </g>
    );
  });
}

function PlinkoRules(): ReactNode {
  const { t } = useLingui();
  const rows = numbersBelow(MIDDLE + 1).map((pocket) => [
    String(choose(PLINKO_ROWS, pocket) * (pocket === MIDDLE ? 1n : 2n)),
    ...PLINKO_RISKS.map((risk) => `${PLINKO_PAYS[risk][pocket]}×`),
  ]);
  const returns = [t`Return`, ...PLINKO_RISKS.map((risk) => showPercent(plinkoReturn(risk)))];
  return (
    <>
      <p>
        <Trans>
          The ball meets 12 pegs, and goes left or right at each with equal chance. You get your
          stake times the number on its pocket. The table runs from the outer pockets to the middle.
        </Trans>
      </p>
      <RulesTable
        head={[t`In 4,096 drops`, ...PLINKO_RISKS.map((risk) => t(riskNames[risk]))]}
        rows={[...rows, returns]}
      />
    </>
  );
}
