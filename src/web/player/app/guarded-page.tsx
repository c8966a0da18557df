import { type ReactNode, Suspense, useEffect } from "react";
import { navigate } from "wouter/use-browser-location";
import { explainRefusal, isAdmitted } from "../session/admission.ts";
import { useLoginPrompt } from "../session/login-prompt.ts";
import { HOME, loginPath } from "../session/navigation.ts";
import { kindOf, type UserKind, useSession } from "../session/session-store.ts";
import type { PageProps, PageRoute } from "../ui/feature.tsx";
import { Loading } from "../ui/states.tsx";
import { FailureBoundary } from "./failure-boundary.tsx";

export function GuardedPage({ route, params }: { route: PageRoute } & PageProps): ReactNode {
  const kind = kindOf(useSession());
  const { showLogin } = useLoginPrompt();
  if (!showLogin && !isAdmitted(kind, route.access)) return <TurnAway kind={kind} route={route} />;

  const page = <route.page params={params} />;
  return (
    <FailureBoundary>
      {route.page.preload ? <Suspense fallback={<Loading />}>{page}</Suspense> : page}
    </FailureBoundary>
  );
}

function TurnAway({ kind, route }: { kind: UserKind; route: PageRoute }): ReactNode {
  useEffect(() => {
    if (kind !== "visitor") explainRefusal(kind);
    navigate(kind === "visitor" ? (route.visitorsGoTo ?? loginPath()) : HOME, { replace: true });
  }, [kind, route]);
  return null;
}
