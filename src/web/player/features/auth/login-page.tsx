import { Trans } from "@lingui/react/macro";
import { Gamepad2 } from "lucide-react";
import type { ReactNode } from "react";
import { useServiceLink } from "#player/session/use-service-links.ts";
import { useStatus } from "#player/session/use-status.ts";
import { Button } from "#player/ui/button.tsx";
import { SiteLink } from "#player/ui/site-link.tsx";
import styles from "./auth.module.css";
import { Entrance } from "./entrance.tsx";
import { LoginForm } from "./login-form.tsx";
import { useLeaveWhenLoggedIn } from "./use-leave-when-logged-in.ts";
import { useStartTrial } from "./use-start-trial.ts";

export function LoginPage(): ReactNode {
  const trial = useStartTrial();
  const { info } = useStatus();
  const serviceLink = useServiceLink();
  const hasSpeedTest = info.speedTest;
  useLeaveWhenLoggedIn();

  return (
    <Entrance lead={<Trans>Welcome back</Trans>}>
      <LoginForm />
      {info.whitelabel.FREEPLAY3 && (
        <Button variant="outline" wide busy={trial.isPending} onClick={() => trial.mutate()}>
          <Gamepad2 size={20} />
          <Trans>Try for free</Trans>
        </Button>
      )}
      <div className={styles.row}>
        <SiteLink className={styles.link} href="/m/home">
          <Trans>Browse the games</Trans>
        </SiteLink>
        {hasSpeedTest && (
          <a className={styles.link} href="/speed.html">
            <Trans>Speed test</Trans>
          </a>
        )}
        <SiteLink className={styles.link} href={serviceLink}>
          <Trans>Get help</Trans>
        </SiteLink>
      </div>
    </Entrance>
  );
}
