import { Trans } from "@lingui/react/macro";
import type { ReactNode } from "react";
import { useStatus } from "../session/use-status.ts";
import { ButtonLink } from "../ui/button.tsx";
import { Slot } from "../ui/feature.tsx";
import { Logo } from "../ui/logo.tsx";
import { SiteLink } from "../ui/site-link.tsx";
import styles from "./home-page.module.css";
import { LegalLines } from "./legal-lines.tsx";
import { homeText } from "./page-text.ts";

const FIRST_YEAR = 2019;

export function HomePage(): ReactNode {
  const offersTrial = useStatus().info.whitelabel.FREEPLAY3;
  return (
    <div className={styles.home}>
      <Slot name="home-top" />
      {offersTrial && (
        <ButtonLink href="/m/trail" variant="outline" size="small" className={styles.trial}>
          <Trans>Try for free</Trans>
        </ButtonLink>
      )}
      <Slot name="home-lobby" />
      <Slot name="home-bottom" />
      <Footer />
    </div>
  );
}

function Footer(): ReactNode {
  const { info, mode } = useStatus();
  const years = `${FIRST_YEAR}–${new Date().getFullYear()}`;
  const name = info.brand.name;
  return (
    <footer className={styles.footer}>
      <Logo brand={info.brand} />
      <p>{homeText(info.paths)?.description}</p>
      <LegalLines />
      {mode === "demo" && (
        <p>
          <Trans>This is a demo. Credits have no cash value.</Trans>
        </p>
      )}
      <ul>
        <li>
          <SiteLink href="/m/fairness">
            <Trans>Fair play</Trans>
          </SiteLink>
        </li>
        <li>
          <SiteLink href="/m/agreement">
            <Trans>User agreement</Trans>
          </SiteLink>
        </li>
        <li>
          <SiteLink href="/m/privacy">
            <Trans>Privacy notice</Trans>
          </SiteLink>
        </li>
        <li>
          <SiteLink href="/m/credits">
            <Trans>Credits</Trans>
          </SiteLink>
        </li>
      </ul>
      <p suppressHydrationWarning>
        <Trans>
          © {years} {name}
        </Trans>
      </p>
    </footer>
  );
}
