import { Trans, useLingui } from "@lingui/react/macro";
import { Clock } from "lucide-react";
import type { ReactNode } from "react";
import { useForm } from "react-hook-form";
import type { Limit } from "#contract/protection";
import { pesos } from "#maths/money";
import { useFormat } from "#player/session/use-format.ts";
import { Button } from "#player/ui/button.tsx";
import { AmountInput } from "#player/ui/forms/amount-input.tsx";
import { ValidatedForm, type Values } from "#player/ui/forms/form.tsx";
import { Callout } from "#player/ui/layout.tsx";
import { RefusalNote } from "#player/ui/refusal-link.tsx";
import styles from "./safer-play.module.css";
import { useChange } from "./use-change.ts";
import { answerRaise, setLimit } from "./use-safeguards.ts";

interface LimitEditorProps {
  which: Pick<Limit, "kind" | "period">;
  limit: Limit | undefined;
  waitHours: number;
}

export function LimitEditor({ which, limit, waitHours }: LimitEditorProps): ReactNode {
  const { t } = useLingui();
  const form = useForm<Values>({ defaultValues: { amount: "" } });
  const send = (amount: string | null): Promise<unknown> => setLimit({ ...which, amount });
  const [saving, removing] = [useChange(send), useChange(send)];

  async function submit({ amount = "" }: Values): Promise<void> {
    await saving.mutateAsync(amount);
    if (form.getValues("amount") === amount) form.setValue("amount", "");
  }

  return (
    <>
      {limit && <Usage {...limit} />}
      {limit?.raise && <Raise which={which} raise={limit.raise} />}
      <ValidatedForm
        form={form}
        submit={submit}
        submitLabel={limit ? t`Change limit` : t`Set limit`}
      >
        <AmountInput
          label={limit ? t`New limit` : t`Limit`}
          hint={t`A first or lower limit starts at once. A higher one waits ${waitHours} hours, then you confirm it.`}
        />
      </ValidatedForm>
      {limit && !limit.raise && (
        <Button variant="quiet" busy={removing.isPending} onClick={() => removing.mutate(null)}>
          <Trans>Ask to remove this limit</Trans>
        </Button>
      )}
      <RefusalNote error={removing.error} />
    </>
  );
}

function Usage(limit: Limit): ReactNode {
  const { t } = useLingui();
  const { money } = useFormat();
  const percent = Math.min(100, Number((pesos(limit.used) * 100n) / pesos(limit.amount)));
  return (
    <>
      <dl className={styles.figures} aria-live="polite">
        <div>
          <dt>{t`Your limit`}</dt>
          <dd>{money(limit.amount)}</dd>
        </div>
        <div>
          <dt>{t`Left`}</dt>
          <dd>{money(limit.left)}</dd>
        </div>
      </dl>
      <div className={styles.meter}>
        <div style={{ width: `${percent}%` }} />
      </div>
    </>
  );
}

function Raise({
  which,
  raise,
}: {
  which: LimitEditorProps["which"];
  raise: NonNullable<Limit["raise"]>;
}): ReactNode {
  const { t } = useLingui();
  const { money, dateTime } = useFormat();
  const { mutate, isPending, error } = useChange((answer: "confirm" | "cancel") =>
    answerRaise({ ...which, answer }),
  );
  const amount = raise.amount && money(raise.amount);
  const moment = dateTime(raise.readyAt);
  return (
    <Callout icon={<Clock size={20} />}>
      <p role="status">
        {amount ? t`You asked to raise it to ${amount}.` : t`You asked to remove it.`}{" "}
        {raise.isReady ? t`Do you still want that?` : t`You can confirm that from ${moment}.`}
      </p>
      <div className={styles.pair}>
        <Button
          size="small"
          variant="outline"
          disabled={isPending}
          onClick={() => mutate("cancel")}
        >
          <Trans>Keep my limit</Trans>
        </Button>
        {raise.isReady && (
          <Button
            size="small"
            variant="outline"
            disabled={isPending}
            onClick={() => mutate("confirm")}
          >
            <Trans>Confirm the change</Trans>
          </Button>
        )}
      </div>
      <RefusalNote error={error} />
    </Callout>
  );
}
