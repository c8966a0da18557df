import { type ReactNode, useEffect, useRef } from "react";
import { navigate, usePathname } from "wouter/use-browser-location";
import { useLoginPrompt } from "#player/session/login-prompt.ts";
import { pathAfterLogin, thenTo } from "#player/session/navigation.ts";
import { setSession, useSession } from "#player/session/session-store.ts";
import { useMember } from "#player/session/use-member.ts";
import { lazyPart } from "#player/ui/feature.tsx";
import { OnDemand } from "#player/ui/on-demand.tsx";
import { logInAutomatically } from "./remembered.ts";

const LoginModal = lazyPart(() => import("./login-modal.tsx"), "LoginModal");
/** Help and self-exclusion never wait for a new password. */
const OPEN_DURING_FORCED_CHANGE =
  /^\/(m\/(changePsw|service|chat|feedback|recover|forget|saferPlay|agreement|privacy)|sandbox\/contact)/;

export function AuthOverlay(): ReactNode {
  const path = usePathname();
  const session = useSession();
  const { data: member } = useMember();
  const mustChange =
    session !== null && (member?.mustChangePassword ?? Boolean(session.passwordGrant));

  // Only on arrival: a session that ends while the site is in use stays ended.
  const hasBeenLoggedIn = useRef(false);
  useEffect(() => {
    if (member) hasBeenLoggedIn.current = true;
    if (!session && !hasBeenLoggedIn.current) void logInAutomatically();
  }, [member, session]);
  // A member can be made an agent while logged in.
  useEffect(() => {
    if (session && member?.account === session.userName && member.type !== session.type)
      setSession({ ...session, type: member.type });
  }, [member, session]);
  useEffect(() => {
    if (!mustChange || OPEN_DURING_FORCED_CHANGE.test(path)) return;
    // The login page may not have moved on yet.
    const goal = location.pathname === "/m/login" ? pathAfterLogin() : undefined;
    navigate(`/m/changePsw${thenTo(goal)}`, { replace: true });
  }, [mustChange, path]);

  return <OnDemand>{useLoginPrompt().showLogin && <LoginModal />}</OnDemand>;
}
