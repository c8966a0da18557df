import type { logIn, SessionInfo } from "#contract/session";
import { currentSession, setSession } from "#player/session/session-store.ts";
import { api } from "#shared/api.ts";
import { ApiError } from "#shared/api-error.ts";
import { deviceStorage } from "#shared/storage.ts";

/** Only identifiers. What logs in is an HttpOnly cookie, which no script can read. */
interface Remembered {
  username?: string;
  mobileNum?: string;
}

const KEY = "rememberedLogin";
const AUTO_LOGIN = "autoLogin";

export function readRemembered(): Remembered {
  return deviceStorage.read<Remembered>(KEY) ?? {};
}

export function saveRemembered(changes: Remembered): void {
  deviceStorage.write(KEY, { ...readRemembered(), ...changes });
  if ("username" in changes) deviceStorage.write(AUTO_LOGIN, changes.username ? 1 : 0);
}

export function logInByDevice(): Promise<SessionInfo> {
  return api<typeof logIn>("POST /wps/session/login", {
    body: { type: "remembered" },
    encrypted: true,
  });
}

export async function logInAutomatically(): Promise<void> {
  if (currentSession() || deviceStorage.read(AUTO_LOGIN) !== 1) return;
  await logInByDevice().then(setSession, (error: unknown) => {
    // A lost reply is no reason to stop remembering.
    if (error instanceof ApiError && !error.isUncertain) deviceStorage.write(AUTO_LOGIN, 0);
  });
}
