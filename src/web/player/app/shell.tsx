import { type ReactNode, Suspense, useLayoutEffect, useRef } from "react";
import { Redirect, useLocation } from "wouter";
import { classNames } from "#shared/class-names.ts";
import { HOME, scrollToArrivalPosition } from "../session/navigation.ts";
import { useHandovers, useSession } from "../session/session-store.ts";
import { useStatus } from "../session/use-status.ts";
import { lazyPart } from "../ui/feature.tsx";
import { OnDemand } from "../ui/on-demand.tsx";
import { useHydrated } from "../ui/use-hydrated.ts";
import { BottomMenu } from "./bottom-menu.tsx";
import { ClosedPage } from "./closed-part.ts";
import { FailureBoundary } from "./failure-boundary.tsx";
import { findRoute } from "./features.ts";
import { GuardedPage } from "./guarded-page.tsx";
import { HomeHeader, TitleHeader } from "./header.tsx";
import { Overlays } from "./overlays.tsx";
import { SecondaryBar } from "./secondary-bar.tsx";
import { SeoText } from "./seo-text.tsx";
import styles from "./shell.module.css";

const MemberWatch = lazyPart(() => import("./member/member-watch.tsx"), "MemberWatch");

export function Shell(): ReactNode {
  const [path] = useLocation();
  const hasNavigated = useArrival(path);
  const templateClasses = useTemplateClasses();
  const { status } = useStatus();
  const isMember = useSession() !== null;
  const handovers = useHandovers();
  const match = findRoute(path);
  if (!match) return <Redirect to={HOME} replace />;

  const { route, params } = match;
  const isClosed = status !== 0 && !route.alwaysOpen;
  const chrome = isClosed ? "none" : (route.chrome ?? "menu");
  const hasMenus = chrome === "home" || chrome === "menu";
  return (
    <div className={classNames(styles.column, hasMenus && styles.withMenus, templateClasses)}>
      {chrome === "home" && <HomeHeader />}
      {(chrome === "menu" || chrome === "header") && <TitleHeader route={route} />}
      {hasMenus && <SecondaryBar />}
      <InBrowser>
        <OnDemand>{isMember && <MemberWatch />}</OnDemand>
      </InBrowser>
      <main
        key={`${path} ${handovers}`}
        className={classNames(styles.main, hasNavigated && styles.arriving)}
      >
        {isClosed ? <Closed /> : <GuardedPage route={route} params={params} />}
      </main>
      {!isClosed && chrome !== "home" && <SeoText route={route} path={path} />}
      {hasMenus && <BottomMenu />}
      <InBrowser>
        <Overlays route={route} path={path} />
      </InBrowser>
    </div>
  );
}

/** Apart from the shell, so that the end of hydration does not render the whole page again. */
function InBrowser({ children }: { children: ReactNode }): ReactNode {
  return useHydrated() && children;
}

function Closed(): ReactNode {
  return (
    <FailureBoundary>
      <Suspense>
        <ClosedPage />
      </Suspense>
    </FailureBoundary>
  );
}

/** Scrolls each newly opened page into place, and says whether the first page has been left. */
function useArrival(path: string): boolean {
  const firstPath = useRef<string | undefined>(path);
  if (firstPath.current !== path) firstPath.current = undefined;
  const hasNavigated = firstPath.current === undefined;
  useLayoutEffect(() => {
    if (firstPath.current !== path) scrollToArrivalPosition();
  }, [path]);
  return hasNavigated;
}

function useTemplateClasses(): string {
  const { mem_cen, dep_func } = useStatus().info.mobileTemplate;
  const version = (setting: string): string => (setting === "1" ? "new" : "base");
  return `v-${version(mem_cen)} v-detail-${version(dep_func)}`;
}
