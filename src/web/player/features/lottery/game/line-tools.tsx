import { Trans, useLingui } from "@lingui/react/macro";
import { ClipboardPaste, Shuffle } from "lucide-react";
import { type FormEvent, type ReactNode, useState } from "react";
import { quickPick, readPick, splitPicks } from "#maths/lottery/picks";
import type { Play } from "#maths/lottery/plays";
import { pesos, toDecimal } from "#maths/money";
import { readTypedAmount } from "#maths/typed-amount";
import { useFormat } from "#player/session/use-format.ts";
import { useStatus } from "#player/session/use-status.ts";
import { amountProblems } from "#player/ui/amount-problems.ts";
import { Button } from "#player/ui/button.tsx";
import { Dialog } from "#player/ui/dialog.tsx";
import { TextAreaField, TextField } from "#player/ui/field.tsx";
import { Form } from "#player/ui/layout.tsx";
import { toast } from "#player/ui/toast-store.ts";
import { playName, showPick } from "#shared/play-names.ts";
import type { Game } from "../use-lottery.ts";
import styles from "./game.module.css";
import type { Slip } from "./use-slip.ts";

export interface LineStake {
  typed: string;
  setTyped(text: string): void;
  /** One of these two is set. */
  amount?: string;
  problem?: string;
}

export interface PickingProps {
  game: Game;
  play: Play;
  slip: Slip;
  stake: LineStake;
}

export function useLineStake({ minLineStake, maxLineStake }: Game): LineStake {
  const { t } = useLingui();
  const { money } = useFormat();
  const [typed, setTyped] = useState(minLineStake.replace(/\.00$/, ""));
  const reading = readTypedAmount(typed, useStatus().currency);
  if (!reading.ok) return { typed, setTyped, problem: t(amountProblems[reading.problem]) };
  if (reading.amount < pesos(minLineStake) || reading.amount > pesos(maxLineStake)) {
    const [lowest, highest] = [money(minLineStake), money(maxLineStake)];
    return { typed, setTyped, problem: t`A line's stake is from ${lowest} to ${highest}.` };
  }
  return { typed, setTyped, amount: toDecimal(reading.amount) };
}

/** Puts picks on the slip at the chosen stake, or says why not. Gives whether they went on. */
export function addPicks({ play, slip, stake }: PickingProps, picks: string[]): boolean {
  const { amount, problem = "" } = stake;
  if (amount) return slip.add(picks.map((pick) => ({ play: play.code, pick, stake: amount })));
  toast.info(problem);
  return false;
}

export function LineTools(props: PickingProps): ReactNode {
  const { t } = useLingui();
  const { symbol } = useFormat();
  const [isPasting, setPasting] = useState(false);
  const { play, stake } = props;

  function addQuickPick(): void {
    const pick = quickPick(play.shape, (limit) => Math.floor(Math.random() * limit));
    const shown = showPick(pick);
    if (addPicks(props, [pick])) toast.info(t`${shown} is on your slip`, toast.SHORT);
  }

  return (
    <div className={styles.tools}>
      <TextField
        label={t`Stake for a line`}
        leading={symbol}
        inputMode="decimal"
        autoComplete="off"
        maxLength={20}
        error={stake.problem}
        value={stake.typed}
        onChange={(event) => stake.setTyped(event.target.value)}
      />
      <button type="button" onClick={addQuickPick}>
        <Shuffle size={18} />
        <Trans>Quick pick</Trans>
      </button>
      {play.shape.kind !== "words" && (
        <button type="button" onClick={() => setPasting(true)}>
          <ClipboardPaste size={18} />
          <Trans>Paste list</Trans>
        </button>
      )}
      {isPasting && <PasteSheet {...props} onClose={() => setPasting(false)} />}
    </div>
  );
}

function PasteSheet({ onClose, ...props }: PickingProps & { onClose(): void }): ReactNode {
  const { t } = useLingui();
  const [text, setText] = useState("");
  const [problem, setProblem] = useState<string>();
  const { shape, code, examples } = props.play;
  const [example] = examples;

  function submit(event: FormEvent): void {
    event.preventDefault();
    const pieces = splitPicks(shape, text);
    const picks = pieces.flatMap((piece) => readPick(shape, piece) ?? []);
    const place = pieces.findIndex((piece) => readPick(shape, piece) === undefined) + 1;
    const wrong = pieces[place - 1]?.slice(0, 20);
    if (pieces.length === 0) setProblem(t`Type or paste at least one pick.`);
    else if (wrong)
      setProblem(t`Pick ${place}, “${wrong}”, does not fit. Write it like ${example}.`);
    else if (addPicks(props, picks)) onClose();
  }

  return (
    <Dialog title={playName(code)} placement="bottom" onClose={onClose}>
      <Form onSubmit={submit}>
        <TextAreaField
          label={t`Your numbers`}
          hint={t`Such as ${example}. Part them with spaces, commas or new lines.`}
          error={problem}
          rows={4}
          value={text}
          onChange={(event) => setText(event.target.value)}
        />
        <Button type="submit" wide>
          <Trans>Add to slip</Trans>
        </Button>
      </Form>
    </Dialog>
  );
}
