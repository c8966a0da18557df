import { useLingui } from "@lingui/react/macro";
import { type ReactNode, useEffect, useState } from "react";
import type { PokerHand, PokerTable, TableView } from "#contract/poker";
import { pesos, wholeCentavos } from "#maths/money";
import { greatest, least, type Move } from "#maths/poker/betting";
import { toast } from "#player/ui/toast-store.ts";
import { AmountSlider, asTyped, useTypedAmount } from "../card-table/amount-slider.tsx";
import styles from "../card-table/controls.module.css";
import { useShowChips } from "../card-table/use-show-chips.ts";
import { makePokerMove, useTableCall } from "../card-table/use-table.ts";
import { deedNames } from "./names.ts";

interface TurnProps {
  table: PokerTable;
  hand: PokerHand;
  choices: NonNullable<TableView["choices"]>;
}

const DOUBLE_TAP = 500;

/** Whoever closes one street may open the next, and a double tap must not move for both. */
function useHasJustMoved({ players, deeds }: PokerHand): boolean {
  const [hasJustMoved, setHasJustMoved] = useState(players[deeds.at(-1)?.player ?? -1]?.isMe);
  useEffect(() => {
    const timer = setTimeout(() => setHasJustMoved(false), DOUBLE_TAP);
    return () => clearTimeout(timer);
  }, []);
  return hasJustMoved ?? false;
}

/** On a short screen the buttons lie below the fold, while the timer runs. */
function bringIntoView(buttons: HTMLElement | null): void {
  buttons?.scrollIntoView({ block: "nearest" });
}

export function MoveControls(props: TurnProps): ReactNode {
  const { t } = useLingui();
  const showChips = useShowChips();
  const { table, hand, choices } = props;
  const { raise, toCall } = choices;
  const [typed, setTyped] = useState(asTyped(pesos(raise?.min ?? "0")));
  const amount = useTypedAmount(typed);
  const hasJustMoved = useHasJustMoved(hand);
  const moving = useTableCall(table.id, (kind: Move["kind"]) => {
    const body = { tableId: table.id, handId: hand.id, step: hand.step, kind, to: typed };
    return makePokerMove(body);
  });
  const play = (kind: Move["kind"]) => () => moving.mutateAsync(kind).catch(toast.error);

  const isFree = pesos(toCall) === 0n;
  const isOpening = hand.players.every((player) => pesos(player.bet) === 0n);
  const raiseName = isOpening ? t(deedNames.bet) : t`Raise to`;
  const isCallAllIn = toCall === hand.players.find(({ isMe }) => isMe)?.stack;
  return (
    <>
      {raise && <Sizing {...props} raise={raise} typed={typed} onChange={setTyped} />}
      <fieldset
        ref={bringIntoView}
        className={styles.moves}
        aria-label={t`Your turn`}
        data-commits
        disabled={moving.isPending || hasJustMoved}
      >
        <button type="button" data-move="fold" disabled={isFree} onClick={play("fold")}>
          {t(deedNames.fold)}
        </button>
        <button type="button" data-move="call" onClick={play(isFree ? "check" : "call")}>
          {isCallAllIn ? t`Call all-in` : t(deedNames[isFree ? "check" : "call"])}{" "}
          {!isFree && <b>{showChips(toCall)}</b>}
        </button>
        <button type="button" data-move="raise" disabled={!raise} onClick={play("raise")}>
          {raise && amount === pesos(raise.max) ? t`All-in` : raiseName}{" "}
          {raise && amount !== undefined && <b>{showChips(amount)}</b>}
        </button>
      </fieldset>
    </>
  );
}

interface SizingProps extends TurnProps {
  raise: { min: string; max: string };
  typed: string;
  onChange(typed: string): void;
}

function Sizing({ table, hand, choices, raise, typed, onChange }: SizingProps): ReactNode {
  const { t } = useLingui();
  const amount = useTypedAmount(typed);
  const [min, max, toCall] = [pesos(raise.min), pesos(raise.max), pesos(choices.toCall)];
  const matched = pesos(hand.players.find(({ isMe }) => isMe)?.bet ?? "0") + toCall;
  const potAfterCall = pesos(hand.pot) + toCall;
  const raiseBy = (size: bigint): bigint => least(greatest(matched + size, min), max);
  const presets: [string, bigint][] = [
    [t`Min`, min],
    [t`½ pot`, raiseBy(wholeCentavos(potAfterCall / 2n))],
    [t`Pot`, raiseBy(potAfterCall)],
    [t`Max`, max],
  ];
  return (
    <>
      <div className={styles.pills}>
        {presets.map(([name, size]) => (
          <button
            key={name}
            type="button"
            aria-pressed={size === amount}
            onClick={() => onChange(asTyped(size))}
          >
            {name}
          </button>
        ))}
      </div>
      <div className={styles.sizing}>
        <AmountSlider
          label={t`Size of the raise`}
          amount={amount}
          range={{ min, max, step: pesos(table.smallBlind) }}
          onChange={onChange}
        />
        <input
          aria-label={t`Amount`}
          inputMode="decimal"
          autoComplete="off"
          maxLength={16}
          value={typed}
          onFocus={({ target }) => target.select()}
          onChange={({ target }) => onChange(target.value)}
        />
      </div>
    </>
  );
}
