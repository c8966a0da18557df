import { useLingui } from "@lingui/react/macro";
import { useQueryClient } from "@tanstack/react-query";
import { type ReactNode, useEffect } from "react";
import { useForm } from "react-hook-form";
import type { IdentityApplication, IdType, OwnIdentity } from "#contract/identity";
import { currentSession } from "#player/session/session-store.ts";
import { SelectField } from "#player/ui/field.tsx";
import { Input, ValidatedForm, type Values } from "#player/ui/forms/form.tsx";
import { Card } from "#player/ui/layout.tsx";
import { tabStorage } from "#shared/storage.ts";
import { identityQuery, submitIdentity } from "./use-identity.ts";

/** A cheap phone may drop the page while its camera is open, so what is typed is kept for the tab. */
function draftKey(): string {
  return `identity draft ${currentSession()?.userName}`;
}

export function DetailsForm({ details, needsAllFacts, renewal }: OwnIdentity): ReactNode {
  const { t } = useLingui();
  const queryClient = useQueryClient();
  const form = useForm<Values>({
    defaultValues: { idType: "national_id", ...details, ...tabStorage.read<Values>(draftKey()) },
  });
  useEffect(() => form.watch((values) => tabStorage.write(draftKey(), values)).unsubscribe, [form]);

  async function submit(values: Values): Promise<void> {
    const body = values as IdentityApplication;
    const identity = await submitIdentity(body);
    tabStorage.remove(draftKey());
    queryClient.setQueryData(identityQuery.queryKey, identity);
    scrollTo(0, 0);
  }

  const idTypes: Record<IdType, string> = {
    national_id: t`National ID (PhilSys)`,
    passport: t`Passport`,
    drivers_licence: t`Driver's licence`,
    umid: t`UMID`,
    postal_id: t`Postal ID`,
    prc_id: t`PRC ID`,
    other: t`Another government ID`,
  };
  const needed = {
    required: true,
    keepsValue: true,
    rules: { validate: (value = "") => value.trim() !== "" || t`Please fill this in.` },
  };
  const further = needsAllFacts ? needed : { keepsValue: true };

  return (
    <Card title={t`2. Details, as on your ID`}>
      <ValidatedForm form={form} submit={submit} submitLabel={t`Submit for review`}>
        <Input
          name="payeeName"
          label={t`Legal name`}
          hint={t`Withdrawals go only to accounts in this name.`}
          autoComplete="name"
          readOnly={renewal !== null}
          maxLength={100}
          {...needed}
        />
        <Input
          name="birthday"
          label={t`Date of birth`}
          type="date"
          autoComplete="bday"
          readOnly={renewal !== null}
          {...needed}
        />
        <Input name="placeOfBirth" label={t`Place of birth`} maxLength={100} {...further} />
        <SelectField label={t`Kind of ID`} required {...form.register("idType")}>
          {Object.entries(idTypes).map(([value, label]) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </SelectField>
        <Input
          name="idNumber"
          label={t`ID number`}
          autoComplete="off"
          autoCapitalize="characters"
          maxLength={64}
          {...needed}
        />
        <Input
          name="idExpiresOn"
          label={t`ID expiry date`}
          hint={t`Leave it empty if your ID has none.`}
          type="date"
          max="9999-12-31"
          keepsValue
        />
        <Input
          name="address"
          label={t`Address`}
          autoComplete="street-address"
          maxLength={200}
          {...needed}
        />
        <Input
          name="permanentAddress"
          label={t`Permanent address`}
          hint={t`It may be the same as the one above.`}
          autoComplete="street-address"
          maxLength={200}
          {...further}
        />
        <Input name="nationality" label={t`Nationality`} maxLength={60} {...needed} />
        <Input
          name="occupation"
          label={t`Occupation`}
          autoComplete="organization-title"
          maxLength={60}
          {...needed}
        />
        <Input
          name="employer"
          label={t`Employer`}
          hint={t`Or your business, or "none".`}
          autoComplete="organization"
          maxLength={100}
          {...further}
        />
        <Input
          name="sourceOfIncome"
          label={t`Source of income`}
          hint={t`For example salary, business, pension or remittance.`}
          maxLength={60}
          {...needed}
        />
      </ValidatedForm>
    </Card>
  );
}
