import { Plural, useLingui } from "@lingui/react/macro";
import { type ReactNode, useState } from "react";
import { MOST_LINES } from "#maths/lottery/prices";
import { Button } from "#player/ui/button.tsx";
import { showPick } from "#shared/play-names.ts";
import styles from "./game.module.css";
import { addPicks, type PickingProps } from "./line-tools.tsx";

export const DIGITS = [..."0123456789"];

interface PadProps {
  label: string;
  keys: string[];
  pressed: string[];
  onPress(key: string): void;
}

export function Pad({ label, keys, pressed, onPress }: PadProps): ReactNode {
  return (
    <fieldset className={styles.pad} data-words={keys !== DIGITS}>
      <legend>{label}</legend>
      {keys.map((key) => (
        <button
          key={key}
          type="button"
          aria-pressed={pressed.includes(key)}
          onClick={() => onPress(key)}
        >
          {showPick(key)}
        </button>
      ))}
    </fieldset>
  );
}

/** Every way to take one key from each pad. */
function combinations(pads: string[][]): string[] {
  return pads.reduce(
    (starts, keys) => starts.flatMap((start) => [...keys].sort().map((key) => start + key)),
    [""],
  );
}

/** The traditional layout: a pad for each digit. Several keys on a pad make several lines. */
export function DigitPads(props: PickingProps): ReactNode {
  const { t } = useLingui();
  const { shape } = props.play;
  const padCount = shape.kind === "digits" ? shape.length : 1;
  const emptyPads = Array.from({ length: padCount }, (): string[] => []);
  const [pads, setPads] = useState(emptyPads);
  const count = pads.reduce((total, keys) => total * keys.length, 1);

  function toggle(place: number, key: string): void {
    const keys = pads[place] ?? [];
    const toggled = keys.includes(key) ? keys.filter((other) => other !== key) : [...keys, key];
    setPads(pads.map((old, index) => (index === place ? toggled : old)));
  }

  function add(): void {
    if (addPicks(props, combinations(pads))) setPads(emptyPads);
  }

  if (shape.kind === "pairs") return <PairPad {...props} count={shape.count} />;
  return (
    <>
      {pads.map((keys, place) => {
        const number = place + 1;
        return (
          <Pad
            key={String(place)}
            label={padCount > 1 ? t`Digit ${number}` : t`Your pick`}
            keys={shape.kind === "words" ? shape.words : DIGITS}
            pressed={keys}
            onPress={(key) => toggle(place, key)}
          />
        );
      })}
      {count > MOST_LINES && (
        <p role="alert">{t`That makes ${count} lines, and a ticket holds ${MOST_LINES}.`}</p>
      )}
      <Button wide variant="outline" disabled={count === 0 || count > MOST_LINES} onClick={add}>
        <Plural value={count} _0="Add to slip" one="Add # line" other="Add # lines" />
      </Button>
    </>
  );
}

/** One pad, on which the pairs are typed a digit at a time. */
function PairPad({ count, ...props }: PickingProps & { count: number }): ReactNode {
  const { t } = useLingui();
  const [digits, setDigits] = useState("");
  const pairs = digits.padEnd(count * 2, "·").match(/../g) ?? [];
  const isFull = digits.length === count * 2;
  const hasRepeat = isFull && new Set(pairs).size < count;

  function add(): void {
    if (addPicks(props, [pairs.join("-")])) setDigits("");
  }

  return (
    <>
      <div className={styles.typed}>
        <output>{pairs.join("  ")}</output>
        <Button
          variant="quiet"
          size="small"
          disabled={!digits}
          onClick={() => setDigits(digits.slice(0, -1))}
        >
          {t`Undo`}
        </Button>
      </div>
      <Pad
        label={t`Type ${count} different pairs`}
        keys={DIGITS}
        pressed={[]}
        onPress={(key) => setDigits((digits + key).slice(0, count * 2))}
      />
      {hasRepeat && <p role="alert">{t`The pairs must all be different.`}</p>}
      <Button wide variant="outline" disabled={!isFull || hasRepeat} onClick={add}>
        {t`Add to slip`}
      </Button>
    </>
  );
}
