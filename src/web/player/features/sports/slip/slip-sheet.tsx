import { Trans, useLingui } from "@lingui/react/macro";
import { ChevronUp, X } from "lucide-react";
import type { ReactNode } from "react";
import { Button, IconButton } from "#player/ui/button.tsx";
import { Dialog } from "#player/ui/dialog.tsx";
import { FieldError } from "#player/ui/field.tsx";
import { Stack } from "#player/ui/layout.tsx";
import { Tabs } from "#player/ui/tabs.tsx";
import { marketName, matchName, selectionName } from "../names.ts";
import { Checkout, type SlipProps } from "./checkout.tsx";
import styles from "./slip.module.css";
import { changeSlip, togglePick, useSlipStore } from "./slip-store.ts";
import { StakeField } from "./stake-field.tsx";
import { usePlacing } from "./use-placing.ts";
import { type QuotedPick, type Slip, useSlip } from "./use-slip.ts";

export function SlipBar(): ReactNode {
  const slip = useSlip();
  const placing = usePlacing();
  const isOpen = useSlipStore((stored) => stored.isOpen);
  const count = slip.picks.length;
  if (count === 0) return null;

  function open(): void {
    placing.forgetRefusal();
    useSlipStore.setState({ isOpen: true });
  }

  return (
    <>
      <button type="button" className={styles.bar} onClick={open}>
        <span className={styles.count}>{count}</span>
        <b>
          <Trans>Bet slip</Trans>
        </b>
        {!slip.picks.some((pick) => pick.sharesMatch) && <span>× {slip.combinedOdds}</span>}
        <ChevronUp size={20} />
      </button>
      {isOpen && <SlipSheet slip={slip} placing={placing} />}
    </>
  );
}

function SlipSheet({ slip, placing }: SlipProps): ReactNode {
  const { t } = useLingui();
  const accumulatorStake = useSlipStore((stored) => stored.accumulatorStake);
  const { picks, isAccumulator, combinedOdds } = slip;
  return (
    <Dialog
      title={t`Bet slip`}
      placement="bottom"
      onClose={() => useSlipStore.setState({ isOpen: false })}
      footer={<Checkout slip={slip} placing={placing} />}
    >
      <Stack onInput={placing.forgetRefusal} onClickCapture={placing.forgetRefusal}>
        {picks.length > 1 && (
          <Tabs
            label={t`Kind of bet`}
            options={[
              { value: "singles", label: t`Singles` },
              { value: "accumulator", label: t`Accumulator` },
            ]}
            value={isAccumulator ? "accumulator" : "singles"}
            onChange={(mode) => changeSlip({ mode })}
          />
        )}
        <ul className={styles.picks}>
          {picks.map((pick) => (
            <PickRow key={pick.selection.id} pick={pick} slip={slip} />
          ))}
        </ul>
        {isAccumulator && (
          <StakeField
            label={t`Stake at ${combinedOdds}`}
            value={accumulatorStake}
            hasShortcuts
            onChange={(typed) => changeSlip({ accumulatorStake: typed })}
          />
        )}
        {picks.length > 1 && (
          <Button variant="quiet" size="small" onClick={() => changeSlip({ picks: [] })}>
            <Trans>Clear the slip</Trans>
          </Button>
        )}
      </Stack>
    </Dialog>
  );
}

function PickRow({ pick, slip }: { pick: QuotedPick; slip: Slip }): ReactNode {
  const { t } = useLingui();
  const { match, selection, odds } = pick;
  const name = selectionName(match, selection);

  function setStake(stake: string): void {
    const { picks } = useSlipStore.getState();
    changeSlip({
      picks: picks.map((each) => (each.selection.id === selection.id ? { ...each, stake } : each)),
    });
  }

  return (
    <li>
      <div className={styles.pick}>
        <p>
          <b>{name}</b>
          <small className="muted">
            {marketName(match, selection.kind)} · {matchName(match)}
          </small>
        </p>
        {odds !== selection.odds && <del className="muted">{selection.odds}</del>}
        <strong className="accent">{odds}</strong>
        <IconButton label={t`Remove ${name}`} onClick={() => togglePick(match, selection)}>
          <X size={18} />
        </IconButton>
      </div>
      {pick.isClosed && <FieldError>{t`Betting on this is closed or suspended.`}</FieldError>}
      {slip.isAccumulator && pick.sharesMatch && (
        <FieldError>{t`An accumulator takes one selection from each match.`}</FieldError>
      )}
      {!slip.isAccumulator && !pick.isClosed && (
        <StakeField
          label={t`Stake`}
          value={pick.stake}
          hasShortcuts={slip.picks.length === 1}
          onChange={setStake}
        />
      )}
    </li>
  );
}
