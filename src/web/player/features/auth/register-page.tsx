import { Trans, useLingui } from "@lingui/react/macro";
import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { useSearch } from "wouter/use-browser-location";
import { contentQuery } from "#player/session/use-content.ts";
import { useStatus } from "#player/session/use-status.ts";
import { ContentPicture } from "#player/ui/content-picture.tsx";
import { readSmsStep } from "#player/ui/forms/sms-step.ts";
import { SiteLink } from "#player/ui/site-link.tsx";
import { Tabs } from "#player/ui/tabs.tsx";
import styles from "./auth.module.css";
import { Entrance } from "./entrance.tsx";
import { RegisterForm } from "./register-form.tsx";
import { type RegisterMethod, readActivation } from "./send-registration.ts";
import { SocialButtons } from "./social-buttons.tsx";
import { useLeaveWhenLoggedIn } from "./use-leave-when-logged-in.ts";
import { useSocialApplicant } from "./use-social-applicant.ts";

function interruptedMethod(): RegisterMethod | undefined {
  const draft = readSmsStep("register")?.draft;
  return draft && ("username" in draft ? "username" : "mobile");
}

export function RegisterPage(): ReactNode {
  const { t } = useLingui();
  const username = readActivation(useSearch())?.username;
  useLeaveWhenLoggedIn();
  if (!username) return <NewAccount />;
  return (
    <Entrance lead={t`Finish setting up ${username}`}>
      <RegisterForm method="activation" />
    </Entrance>
  );
}

function NewAccount(): ReactNode {
  const { t } = useLingui();
  const search = useSearch();
  const { whitelabel, register } = useStatus().info;
  const isSocial = useSocialApplicant().idToken !== undefined;
  const [chosen, setChosen] = useState(() => interruptedMethod() ?? register.defaultMethod);

  const offered = [
    { value: "username" as const, label: t`Username`, isOn: whitelabel.USERNAMEREG3 },
    { value: "mobile" as const, label: t`Mobile number`, isOn: whitelabel.MOBILENUMREG3 },
  ].filter(({ isOn }) => isOn);
  const method = isSocial
    ? "social"
    : (offered.find(({ value }) => value === chosen) ?? offered[0])?.value;

  return (
    <Entrance lead={isSocial ? t`One last step: confirm your age` : t`Create your account`}>
      <Banner />
      {!isSocial && offered.length > 1 && (
        <Tabs<RegisterMethod>
          label={t`How to register`}
          options={offered}
          value={method}
          onChange={setChosen}
        />
      )}
      {method ? (
        <RegisterForm method={method} />
      ) : (
        <p className={styles.aside}>{t`Registration by username or mobile number is closed.`}</p>
      )}
      {isSocial ? (
        <button
          type="button"
          className={styles.link}
          onClick={() => useSocialApplicant.setState({ idToken: undefined })}
        >
          <Trans>Register another way</Trans>
        </button>
      ) : (
        <SocialButtons />
      )}
      <p className={styles.aside}>
        <Trans>
          Already have an account?{" "}
          <SiteLink className={styles.link} href={`/m/login${search}`}>
            Log in
          </SiteLink>
        </Trans>
      </p>
    </Entrance>
  );
}

function Banner(): ReactNode {
  const banner = useQuery(contentQuery({ types: "B", groupName: "m_reg" })).data?.[0];
  if (!banner?.url) return null;
  return (
    <div role="img" aria-label={banner.title}>
      <ContentPicture url={banner.url} />
    </div>
  );
}
