import { useLingui } from "@lingui/react/macro";
import { type ReactNode, useState } from "react";
import { readHundredths, showHundredths } from "#maths/hundredths";
import type { Shape } from "#maths/lottery/plays";
import { oddsOf } from "#maths/lottery/prices";
import { showOdds, showPick } from "#shared/play-names.ts";
import { DIGITS, Pad } from "./digit-pads.tsx";
import styles from "./game.module.css";
import { addPicks, type PickingProps } from "./line-tools.tsx";

const PAIRS = DIGITS.flatMap((tens) => DIGITS.map((units) => tens + units));

function cellsOf(shape: Shape, start: string): string[] {
  if (shape.kind === "words") return shape.words;
  return shape.kind === "digits" && shape.length === 1 ? DIGITS : PAIRS.map((pair) => start + pair);
}

/** The fixed-odds layout: a tap puts a cell on the slip, and another takes it off. */
export function OddsBoard(props: PickingProps): ReactNode {
  const { t } = useLingui();
  const { game, play, slip } = props;
  const { shape } = play;
  // A board holds a hundred cells, so the digits before the last two are chosen first.
  const startLength = shape.kind === "digits" ? Math.max(0, shape.length - 2) : 0;
  const [start, setStart] = useState(Array<string>(startLength).fill("0"));
  const [group, setGroup] = useState<string[]>([]);
  const placeOf = (pick: string): number =>
    slip.lines.findIndex((line) => line.play === play.code && line.pick === pick);

  function tap(cell: string): void {
    if (shape.kind === "pairs") tapPair(cell, shape.count);
    else if (placeOf(cell) >= 0) slip.remove(placeOf(cell));
    else addPicks(props, [cell]);
  }

  function tapPair(pair: string, count: number): void {
    const pairs = group.includes(pair) ? group.filter((other) => other !== pair) : [...group, pair];
    if (pairs.length < count) setGroup(pairs);
    else if (addPicks(props, [pairs.join("-")])) setGroup([]);
  }

  const targetReturn = readHundredths(game.targetReturn);
  const count = shape.kind === "pairs" ? shape.count : 1;
  return (
    <>
      {start.map((digit, place) => {
        const number = place + 1;
        return (
          <Pad
            key={String(place)}
            label={t`Digit ${number}`}
            keys={DIGITS}
            pressed={[digit]}
            onPress={(key) => setStart(start.map((old, index) => (index === place ? key : old)))}
          />
        );
      })}
      <fieldset className={styles.board} data-words={shape.kind === "words"}>
        <legend>{count > 1 ? t`Tap ${count} numbers to make a line` : t`Tap to add a line`}</legend>
        {cellsOf(shape, start.join("")).map((cell) => (
          <button
            key={cell}
            type="button"
            aria-pressed={placeOf(cell) >= 0 || group.includes(cell)}
            onClick={() => tap(cell)}
          >
            <b>{showPick(cell)}</b>{" "}
            <small>{showOdds(showHundredths(oddsOf(play, cell, targetReturn)))}</small>
          </button>
        ))}
      </fieldset>
    </>
  );
}
