import { Trans, useLingui } from "@lingui/react/macro";
import { LockKeyhole, UserRound } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useForm } from "react-hook-form";
import { PASSWORD_LENGTH } from "#maths/account-rules";
import { pathAfterLogin, thenTo } from "#player/session/navigation.ts";
import { setSession } from "#player/session/session-store.ts";
import { Checkbox } from "#player/ui/field.tsx";
import { failureOf, Input, ValidatedForm, type Values } from "#player/ui/forms/form.tsx";
import { SiteLink } from "#player/ui/site-link.tsx";
import styles from "./auth.module.css";
import { CaptchaField } from "./captcha-field.tsx";
import { forgetLogin, logIn } from "./log-in.ts";
import { logInByDevice, readRemembered, saveRemembered } from "./remembered.ts";

/** Fills the field when this device can log in without the password. */
const MASK = "••••••••";

export function PasswordLogin(): ReactNode {
  const { t } = useLingui();
  const [{ username: known }] = useState(readRemembered);
  const form = useForm<Values>({
    defaultValues: { username: known ?? "", password: known ? MASK : "" },
  });
  const [remember, setRemember] = useState(Boolean(known));
  const [captchaRound, setCaptchaRound] = useState(0);
  const [captchaId, setCaptchaId] = useState<string>();

  async function submit({ username, password, captcha }: Values): Promise<void> {
    const usesDevice = password === MASK;
    const body = { username, password, remember, captcha, captchaId };
    try {
      const session = await (usesDevice ? logInByDevice() : logIn(body));
      if (usesDevice && !remember) await forgetLogin();
      saveRemembered({ username: remember ? username : undefined });
      setSession(session);
    } catch (error) {
      prepareRetry(error);
      throw error;
    }
  }

  function prepareRetry(error: unknown): void {
    const failure = failureOf(error);
    if (failure?.errorCode === "remembered_login_ended") clearMask();
    if (!failure?.data?.needCaptcha) return;
    form.setValue("captcha", "");
    setCaptchaRound(captchaRound + 1);
  }

  function clearMask(): void {
    if (form.getValues("password") === MASK) form.setValue("password", "");
  }

  return (
    <ValidatedForm form={form} submit={submit} submitLabel={t`Login`}>
      <Input
        name="username"
        label={t`Username or mobile number`}
        autoComplete="username"
        autoCapitalize="none"
        autoCorrect="off"
        maxLength={64}
        leading={<UserRound size={20} />}
        rules={{ required: t`Please enter your username.`, onChange: clearMask }}
      />
      <Input
        secret
        name="password"
        label={t`Password`}
        autoComplete="current-password"
        maxLength={PASSWORD_LENGTH.longest}
        leading={<LockKeyhole size={20} />}
        onFocus={clearMask}
        rules={{ required: t`Please enter your password.` }}
      />
      {captchaRound > 0 && <CaptchaField round={captchaRound} onChallenge={setCaptchaId} />}
      <div className={styles.row}>
        <Checkbox checked={remember} onChange={(event) => setRemember(event.target.checked)}>
          <Trans>Remember password</Trans>
        </Checkbox>
        <SiteLink
          className={styles.link}
          href={`/m/forget${thenTo(location.pathname === "/m/login" ? pathAfterLogin() : undefined)}`}
        >
          <Trans>Forgot password?</Trans>
        </SiteLink>
      </div>
    </ValidatedForm>
  );
}
