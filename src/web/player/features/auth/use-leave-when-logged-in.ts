import { useEffect, useState } from "react";
import { navigate } from "wouter/use-browser-location";
import { pathAfterLogin } from "#player/session/navigation.ts";
import { kindOf, useSession } from "#player/session/session-store.ts";

/** Moves on once there is a session. Someone who came here from a free trial may stay. */
export function useLeaveWhenLoggedIn(): void {
  const session = useSession();
  const [tokenOnArrival] = useState(session?.token);
  const mayStay =
    !session || (kindOf(session).endsWith("trial") && session.token === tokenOnArrival);
  useEffect(() => {
    if (!mayStay) navigate(pathAfterLogin(), { replace: true });
  }, [mayStay]);
}
