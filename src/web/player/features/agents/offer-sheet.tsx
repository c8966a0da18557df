import { Trans, useLingui } from "@lingui/react/macro";
import { type ReactNode, useState } from "react";
import { useForm, useFormContext } from "react-hook-form";
import type { AgentContract, ContractTerms } from "#contract/commissions";
import { GAME_GROUPS } from "#maths/game-groups";
import { numberOf } from "#maths/typed-number";
import { Button } from "#player/ui/button.tsx";
import { Dialog } from "#player/ui/dialog.tsx";
import { Checkbox, SelectField } from "#player/ui/field.tsx";
import { Input, ValidatedForm, type Values } from "#player/ui/forms/form.tsx";
import { groupNames } from "#player/ui/group-names.ts";
import { toast } from "#player/ui/toast-store.ts";
import { useRefreshAfter } from "./agent-queries.ts";
import styles from "./agents.module.css";
import { kindNames } from "./names.ts";
import { PercentInput, WholeInput } from "./number-input.tsx";
import { offerContract } from "./use-commissions.ts";

export type Draft = Pick<AgentContract, "agent" | "terms">;

const MOST_TIERS = 10;
const TICKED = "yes";

function valuesOf({ agent, terms: { tiers, ...terms } }: Draft): Values {
  const ofTiers = tiers.flatMap((tier, index) =>
    Object.entries(tier).map(([name, value]) => [`${name}${index}`, value]),
  );
  const ticks = "groups" in terms ? terms.groups.map((group) => [group, TICKED]) : [];
  const entries = [["username", agent], ...Object.entries(terms), ...ofTiers, ...ticks];
  return Object.fromEntries(entries.map(([name, value]) => [name, String(value)]));
}

function termsOf(kind: ContractTerms["kind"], values: Values, places: number[]): ContractTerms {
  const read = (name: string): number => numberOf(values[name]);
  const tiers = places.map((place) => ({
    from: read(`from${place}`),
    activeMembers: read(`activeMembers${place}`),
    percent: read(`percent${place}`),
  }));
  const shared = { tiers, activeFrom: read("activeFrom") };
  if (kind !== "dividend") {
    return {
      kind,
      ...shared,
      cap: read("cap"),
      groups: GAME_GROUPS.filter((group) => values[group]),
    };
  }
  const period = values.period === "month" ? "month" : "half_month";
  return { kind, ...shared, period, feePercent: read("feePercent") };
}

export function OfferSheet({ draft, onClose }: { draft: Draft; onClose(): void }): ReactNode {
  const { t } = useLingui();
  const refreshAfter = useRefreshAfter();
  const form = useForm<Values>({ defaultValues: valuesOf(draft) });
  const [count, setCount] = useState(draft.terms.tiers.length);
  const places = Array.from({ length: count }, (_, place) => place);
  const { kind } = draft.terms;

  async function send(values: Values): Promise<void> {
    await refreshAfter(offerContract(values.username ?? "", termsOf(kind, values, places)));
    onClose();
    toast.success(t`Offer sent`);
  }

  return (
    <Dialog title={t(kindNames[kind])} placement="bottom" onClose={onClose}>
      <ValidatedForm form={form} submit={send} submitLabel={t`Send the offer`}>
        <p className="muted">
          <Trans>You pay this from your own wallet, at no more than your own rate.</Trans>
        </p>
        <Input
          name="username"
          label={t`Sub-agent's username`}
          autoCapitalize="none"
          maxLength={64}
          rules={{ required: t`Enter a username.` }}
        />
        {places.map((place) => (
          <Tier key={place} place={place} isDividend={kind === "dividend"} />
        ))}
        <div className={styles.pairs}>
          <Button
            size="small"
            variant="quiet"
            disabled={count === 1}
            onClick={() => setCount(count - 1)}
          >{t`Remove a tier`}</Button>
          <Button
            size="small"
            variant="outline"
            disabled={count === MOST_TIERS}
            onClick={() => setCount(count + 1)}
          >{t`Add a tier`}</Button>
        </div>
        <WholeInput name="activeFrom" label={t`Active from valid bets of`} />
        {kind === "dividend" ? <DividendFields /> : <SalaryFields isDaily={kind === "daily"} />}
      </ValidatedForm>
    </Dialog>
  );
}

function Tier({ place, isDividend }: { place: number; isDividend: boolean }): ReactNode {
  const { t } = useLingui();
  const number = place + 1;
  return (
    <fieldset className={styles.tier}>
      <legend>{t`Tier ${number}`}</legend>
      <WholeInput name={`from${place}`} label={isDividend ? t`Net revenue` : t`Valid bets`} />
      <WholeInput name={`activeMembers${place}`} label={t`Active`} most={1_000_000} />
      <PercentInput name={`percent${place}`} label={t`Rate, %`} />
    </fieldset>
  );
}

function SalaryFields({ isDaily }: { isDaily: boolean }): ReactNode {
  const { t } = useLingui();
  const { register } = useFormContext<Values>();
  return (
    <>
      <WholeInput name="cap" label={isDaily ? t`Most in a day` : t`Most in an hour`} />
      <fieldset className={styles.ticks}>
        <legend>{t`Games that count`}</legend>
        {GAME_GROUPS.map((group) => (
          <Checkbox key={group} value={TICKED} {...register(group)}>
            {t(groupNames[group])}
          </Checkbox>
        ))}
      </fieldset>
    </>
  );
}

function DividendFields(): ReactNode {
  const { t } = useLingui();
  const { register } = useFormContext<Values>();
  return (
    <div className={styles.pairs}>
      <SelectField label={t`Period`} {...register("period")}>
        <option value="half_month">{t`Half a month`}</option>
        <option value="month">{t`A month`}</option>
      </SelectField>
      <PercentInput name="feePercent" label={t`Platform fee, %`} />
    </div>
  );
}
