import { Trans, useLingui } from "@lingui/react/macro";
import { type ReactNode, useState } from "react";
import { useSearch } from "wouter/use-browser-location";
import { useStatus } from "#player/session/use-status.ts";
import { readSmsStep } from "#player/ui/forms/sms-step.ts";
import { Stack } from "#player/ui/layout.tsx";
import { SiteLink } from "#player/ui/site-link.tsx";
import { Tabs } from "#player/ui/tabs.tsx";
import styles from "./auth.module.css";
import { PasswordLogin } from "./password-login.tsx";
import { SmsLogin } from "./sms-login.tsx";
import { SocialButtons } from "./social-buttons.tsx";

export function LoginForm(): ReactNode {
  const { t } = useLingui();
  const search = useSearch();
  const offersSms = useStatus().info.whitelabel.MOBILELOGIN3;
  const [method, setMethod] = useState(() => (readSmsStep("login") ? "sms" : "password"));
  const methods = [
    { value: "password", label: t`Password` },
    { value: "sms", label: t`SMS code` },
  ];

  return (
    <Stack>
      {offersSms && (
        <Tabs label={t`How to log in`} options={methods} value={method} onChange={setMethod} />
      )}
      {offersSms && method === "sms" ? <SmsLogin /> : <PasswordLogin />}
      <SocialButtons />
      <p className={styles.aside}>
        <Trans>
          New here?{" "}
          <SiteLink className={styles.link} href={`/m/register${search}`}>
            Create an account
          </SiteLink>
        </Trans>
      </p>
    </Stack>
  );
}
