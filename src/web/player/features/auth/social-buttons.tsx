import { Trans, useLingui } from "@lingui/react/macro";
import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useEffect, useState } from "react";
import { navigate } from "wouter/use-browser-location";
import { setSession } from "#player/session/session-store.ts";
import { surroundings } from "#player/session/surroundings.ts";
import { useStatus } from "#player/session/use-status.ts";
import { Button } from "#player/ui/button.tsx";
import { failureOf } from "#player/ui/forms/form.tsx";
import { OpenInBrowser } from "#player/ui/open-in-browser.tsx";
import { toast } from "#player/ui/toast-store.ts";
import styles from "./auth.module.css";
import { logIn } from "./log-in.ts";
import { PROVIDER_NAMES, type Provider, SandboxSignIn } from "./sandbox-sign-in.tsx";
import { useSocialApplicant } from "./use-social-applicant.ts";

async function logInOrApply(firebaseChannel: Provider, firebaseIdToken: string): Promise<void> {
  try {
    const body = { type: "firebase" as const, firebaseChannel, firebaseIdToken };
    setSession(await logIn(body));
  } catch (error) {
    if (failureOf(error)?.errorCode !== "social_account_unknown") throw error;
    useSocialApplicant.setState({ idToken: firebaseIdToken });
    navigate(`/m/register${location.search}`, { replace: true });
  }
}

export function SocialButtons(): ReactNode {
  const { whitelabel, services } = useStatus().info;
  const config = services.firebase;
  const [sandboxFor, setSandboxFor] = useState<Provider>();
  const { t } = useLingui();
  const isOn = { google: whitelabel.GOOGLELOGIN3, facebook: whitelabel.FACEBOOKLOGIN3 };
  const providers = (["google", "facebook"] as const).filter((provider) => isOn[provider]);
  const isOffered = providers.length > 0 && services.identity !== "none";

  const signIn = useMutation({
    async mutationFn(provider: Provider) {
      if (!config) return setSandboxFor(provider);
      const { signInWith } = await import("#player/ui/forms/firebase.ts");
      await logInOrApply(provider, await signInWith(config, provider));
    },
    onError: (error) => toast.error(failureOf(error) ? error : t`The sign-in was not finished.`),
  });

  // Loaded ahead, because a browser blocks a pop-up that opens long after the tap.
  useEffect(() => {
    if (!config || !isOffered) return;
    import("#player/ui/forms/firebase.ts")
      .then(({ openAuth }) => openAuth(config))
      .catch(() => undefined);
  }, [config, isOffered]);

  if (!isOffered) return null;
  if (surroundings.isWebView()) return <OpenInBrowser />;
  return (
    <>
      <p className={styles.divider}>
        <Trans>or continue with</Trans>
      </p>
      <div className={styles.social}>
        {providers.map((provider) => (
          <Button
            key={provider}
            variant="outline"
            disabled={signIn.isPending}
            onClick={() => signIn.mutate(provider)}
          >
            <span translate="no">{PROVIDER_NAMES[provider]}</span>
          </Button>
        ))}
      </div>
      {sandboxFor && (
        <SandboxSignIn
          provider={sandboxFor}
          onToken={(idToken) => logInOrApply(sandboxFor, idToken)}
          onClose={() => setSandboxFor(undefined)}
        />
      )}
    </>
  );
}
