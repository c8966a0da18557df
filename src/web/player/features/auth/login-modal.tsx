import { useLingui } from "@lingui/react/macro";
import { type ReactNode, useEffect, useState } from "react";
import { usePathname } from "wouter/use-browser-location";
import { closeLoginPrompt } from "#player/session/login-prompt.ts";
import { Dialog } from "#player/ui/dialog.tsx";
import { LoginForm } from "./login-form.tsx";

export function LoginModal(): ReactNode {
  const { t } = useLingui();
  const path = usePathname();
  const [openedAt] = useState(path);
  useEffect(() => {
    if (path !== openedAt) closeLoginPrompt();
  }, [path, openedAt]);

  return (
    <Dialog title={t`Log in to continue`} placement="bottom" onClose={closeLoginPrompt}>
      <LoginForm />
    </Dialog>
  );
}
