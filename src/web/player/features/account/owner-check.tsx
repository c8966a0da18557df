import { Trans, useLingui } from "@lingui/react/macro";
import { type ReactNode, useState } from "react";
import { useForm } from "react-hook-form";
import { PASSWORD_LENGTH } from "#maths/account-rules";
import type { Member } from "#player/session/use-member.ts";
import { useStatus } from "#player/session/use-status.ts";
import { failureOf, Input, ValidatedForm, type Values } from "#player/ui/forms/form.tsx";
import { CodeField, MobileField } from "#player/ui/forms/sms-fields.tsx";
import { channelsOf, endSmsStep, proofOf, readSmsStep } from "#player/ui/forms/sms-step.ts";
import { Tabs } from "#player/ui/tabs.tsx";
import { toast } from "#player/ui/toast-store.ts";
import styles from "./account.module.css";
import { passSecurityCheck } from "./use-account.ts";

/** Runs a change with the grant. If the grant has lapsed, the check is shown again. */
export type WithGrant = (change: (grant: string) => Promise<unknown>) => Promise<void>;

interface OwnerCheckProps {
  member: Member;
  smsOnly?: boolean;
  children(withGrant: WithGrant): ReactNode;
}

/** Asks for the login password or an SMS code before it shows a form. */
export function OwnerCheck({ member, smsOnly, children }: OwnerCheckProps): ReactNode {
  const [grant, setGrant] = useState<string>();
  if (!grant) return <CheckForm member={member} smsOnly={smsOnly} onPassed={setGrant} />;

  return children(async (change) => {
    await change(grant).catch((error: unknown) => {
      if (failureOf(error)?.errorCode === "security_check_needed") {
        toast.error(error);
        setGrant(undefined);
      }
      throw error;
    });
  });
}

function CheckForm({
  member,
  smsOnly,
  onPassed,
}: Omit<OwnerCheckProps, "children"> & { onPassed(grant: string): void }): ReactNode {
  const { t } = useLingui();
  const status = useStatus();
  const form = useForm<Values>({ defaultValues: { mobileNum: member.mobileNum ?? "" } });
  const [chosen, setChosen] = useState(() => (readSmsStep("security") ? "sms" : "password"));
  const hasSms = member.mobileNum !== null && channelsOf(status).length > 0;
  const ways = [
    { value: "password", label: t`Password`, isOffered: member.hasPassword && !smsOnly },
    { value: "sms", label: t`SMS code`, isOffered: hasSms },
  ].filter(({ isOffered }) => isOffered);
  const way = (ways.find(({ value }) => value === chosen) ?? ways[0])?.value;

  async function submit(values: Values): Promise<void> {
    const { loginPassword } = values;
    const body = way === "sms" ? await proofOf(status, "security", values) : { loginPassword };
    const { grant } = await passSecurityCheck(body);
    endSmsStep("security");
    onPassed(grant);
  }

  return (
    <ValidatedForm form={form} submit={submit} submitLabel={t`Continue`}>
      <p className={styles.note}>
        <Trans>First, confirm that it is you.</Trans>
      </p>
      {ways.length > 1 && (
        <Tabs label={t`How to confirm`} options={ways} value={way} onChange={setChosen} />
      )}
      {way === "password" && (
        <Input
          secret
          required
          name="loginPassword"
          label={t`Login password`}
          autoComplete="current-password"
          maxLength={PASSWORD_LENGTH.longest}
          rules={{ required: t`Please enter your password.` }}
        />
      )}
      {way === "sms" && <MobileField readOnly />}
      {way === "sms" && <CodeField purpose="security" />}
    </ValidatedForm>
  );
}
