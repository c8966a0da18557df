import type { ReactNode } from "react";
import { useLoginPrompt } from "#player/session/login-prompt.ts";
import { useSession } from "#player/session/session-store.ts";
import { lazyPart } from "#player/ui/feature.tsx";
import { deviceStorage } from "#shared/storage.ts";

const AuthOverlay = lazyPart(() => import("./auth-overlay.tsx"), "AuthOverlay");

/** A visitor who is not remembered downloads the overlay only when asked to log in. */
export function AuthSlot(): ReactNode {
  const isMember = useSession() !== null;
  const { showLogin } = useLoginPrompt();
  return (isMember || showLogin || deviceStorage.read("autoLogin") === 1) && <AuthOverlay />;
}
