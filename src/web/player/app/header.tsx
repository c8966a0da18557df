import { Trans, useLingui } from "@lingui/react/macro";
import { ChevronLeft, Menu } from "lucide-react";
import { type ReactNode, startTransition, useEffect, useState } from "react";
import { navigate } from "wouter/use-browser-location";
import { goBack, HOME } from "../session/navigation.ts";
import { useStatus } from "../session/use-status.ts";
import { ButtonLink, IconButton } from "../ui/button.tsx";
import { lazyPart, type PageRoute, Slot } from "../ui/feature.tsx";
import { Logo } from "../ui/logo.tsx";
import { OnDemand } from "../ui/on-demand.tsx";
import { useTitleOverride } from "../ui/page-title.ts";
import styles from "./header.module.css";
import { HeaderActionButton } from "./header-actions.tsx";

const Sidebar = lazyPart(() => import("./sidebar.tsx"), "Sidebar");
const REM = 16;

export function HomeHeader(): ReactNode {
  const { t } = useLingui();
  const { brand } = useStatus().info;
  const [isSidebarOpen, setSidebarOpen] = useState(false);
  const closeSidebar = (): void => startTransition(() => setSidebarOpen(false));
  return (
    <>
      <Slot name="above-home-header" />
      <StickyHeader>
        <IconButton label={t`Menu`} aria-haspopup="dialog" onClick={() => setSidebarOpen(true)}>
          <Menu />
        </IconButton>
        <h1 className={styles.brand}>
          <Logo brand={brand} />
        </h1>
        <Slot name="home-header-action" />
        <div className={`${styles.actions} visitors-only`}>
          <ButtonLink href="/m/login" variant="outline" size="small">
            <Trans>Login</Trans>
          </ButtonLink>
          <ButtonLink href="/m/register" size="small">
            <Trans>Register</Trans>
          </ButtonLink>
        </div>
        <div className={`${styles.actions} ${styles.cashier} members-only`}>
          <ButtonLink href="/m/withdraw" access="real-member" variant="outline" size="small">
            <Trans>Withdraw</Trans>
          </ButtonLink>
          <HeaderActionButton action="deposit" />
        </div>
      </StickyHeader>
      <OnDemand>{isSidebarOpen && <Sidebar onClose={closeSidebar} />}</OnDemand>
    </>
  );
}

export function TitleHeader({ route }: { route: PageRoute }): ReactNode {
  const { t } = useLingui();
  const title = useTitleOverride() ?? t(route.title);
  const { back, headerActions = ["service"] } = route;
  return (
    <StickyHeader>
      {back !== "none" && (
        <IconButton label={t`Back`} onClick={back === "home" ? () => navigate(HOME) : goBack}>
          <ChevronLeft size={26} />
        </IconButton>
      )}
      <h1 className={styles.title}>{title}</h1>
      <div className={styles.actions}>
        {headerActions.map((action) => (
          <HeaderActionButton key={action} action={action} />
        ))}
      </div>
    </StickyHeader>
  );
}

/** It lifts off the page after 1rem of scrolling, or 2.2rem when the install banner is above it. */
function StickyHeader({ children }: { children: ReactNode }): ReactNode {
  const [isStuck, setStuck] = useState(false);
  // Only on scrolling, because reading the position while rendering forces a layout.
  useEffect(() => {
    const follow = (): void => setStuck(isPastThreshold());
    addEventListener("scroll", follow, { passive: true });
    return () => removeEventListener("scroll", follow);
  }, []);
  return (
    <header className={styles.header} data-stuck={isStuck || undefined}>
      {children}
    </header>
  );
}

function isPastThreshold(): boolean {
  const hasBanner = document.querySelector("[data-install-banner] #install-banner") !== null;
  return scrollY > (hasBanner ? 2.2 : 1) * REM;
}
