import { Trans, useLingui } from "@lingui/react/macro";
import { useQueryClient } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useForm } from "react-hook-form";
import { navigate } from "wouter/use-browser-location";
import { HOME, pathAfterLogin } from "#player/session/navigation.ts";
import { currentSession, setSession, useSession } from "#player/session/session-store.ts";
import { type Member, memberQuery, useMember } from "#player/session/use-member.ts";
import { useStatus } from "#player/session/use-status.ts";
import { TextField } from "#player/ui/field.tsx";
import { failureOf, ValidatedForm, type Values } from "#player/ui/forms/form.tsx";
import { NewPasswordFields, OldPasswordField } from "#player/ui/forms/password-fields.tsx";
import { PauseNote } from "#player/ui/forms/pause-note.tsx";
import { savePassword, savePasswordBySms } from "#player/ui/forms/save-password.ts";
import { CodeField, MobileField } from "#player/ui/forms/sms-fields.tsx";
import { SiteLink } from "#player/ui/site-link.tsx";
import { Loaded } from "#player/ui/states.tsx";
import { toast } from "#player/ui/toast-store.ts";
import styles from "./auth.module.css";
import { Entrance } from "./entrance.tsx";

export function ChangePasswordPage(): ReactNode {
  const { t } = useLingui();
  const query = useMember();
  const isForced = query.data?.mustChangePassword;
  const hasNoWay = query.data && !query.data.hasPassword && !query.data.mobileNum;
  const lead = hasNoWay
    ? t`You log in with Google or Facebook, so you have no password here.`
    : t`Your other devices will be signed out.`;

  return (
    <Entrance lead={isForced ? t`Choose a new password to continue.` : lead}>
      {!hasNoWay && <Loaded query={query}>{(member) => <ChangeForm member={member} />}</Loaded>}
      {isForced && (
        <SiteLink className={styles.link} href="/m/saferPlay">
          <Trans>Take a break or self-exclude</Trans>
        </SiteLink>
      )}
      {!isForced && (
        <SiteLink className={styles.link} href={HOME}>
          <Trans>Back to home</Trans>
        </SiteLink>
      )}
    </Entrance>
  );
}

function dropGrant(): void {
  const session = currentSession();
  if (session) setSession({ ...session, passwordGrant: undefined });
}

function ChangeForm({ member }: { member: Member }): ReactNode {
  const { t } = useLingui();
  const status = useStatus();
  const queryClient = useQueryClient();
  const passwordGrant = useSession()?.passwordGrant;
  const form = useForm<Values>({ defaultValues: { mobileNum: member.mobileNum ?? "" } });

  const save = (values: Values): Promise<void> =>
    member.hasPassword ? savePassword(values, passwordGrant) : savePasswordBySms(status, values);

  async function submit(values: Values): Promise<void> {
    await save(values).catch((error: unknown) => {
      if (failureOf(error)?.errorCode === "password_grant_ended") dropGrant();
      throw error;
    });
    toast.success(t`Saved`, toast.SAVED);
    await new Promise((resume) => setTimeout(resume, toast.SAVED));
    queryClient.setQueryData(memberQuery.queryKey, {
      ...member,
      hasPassword: true,
      mustChangePassword: false,
    });
    dropGrant();
    // After the query's observers have heard that the change is no longer forced.
    setTimeout(() => navigate(pathAfterLogin(), { replace: true }));
  }

  return (
    <ValidatedForm form={form} submit={submit} submitLabel={t`Save new password`}>
      <TextField label={t`Username`} value={member.account} autoComplete="username" readOnly />
      {member.hasPassword && !passwordGrant && <OldPasswordField />}
      {!member.hasPassword && <MobileField readOnly />}
      {!member.hasPassword && <CodeField purpose="reset" />}
      <NewPasswordFields replacing />
      {member.hasPassword && <PauseNote />}
    </ValidatedForm>
  );
}
