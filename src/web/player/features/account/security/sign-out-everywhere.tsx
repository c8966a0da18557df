import { Trans, useLingui } from "@lingui/react/macro";
import { useMutation } from "@tanstack/react-query";
import { LogOut } from "lucide-react";
import type { ReactNode } from "react";
import { leaveAsVisitor } from "#player/session/log-out.ts";
import { Button } from "#player/ui/button.tsx";
import { confirmDialog } from "#player/ui/confirm-store.ts";
import { toast } from "#player/ui/toast-store.ts";
import { deviceStorage } from "#shared/storage.ts";
import { endAllDevices } from "./use-security.ts";

export function SignOutEverywhere(): ReactNode {
  const { t } = useLingui();
  const signOut = useMutation({
    mutationFn: endAllDevices,
    onSuccess() {
      leaveAsVisitor();
      deviceStorage.remove("rememberedLogin");
    },
    onError: (error) => toast.error(error),
  });

  async function ask(): Promise<void> {
    const isSure = await confirmDialog({
      title: t`Sign out everywhere`,
      message: t`Every device is signed out, this one too, and forgets your login.`,
      confirmLabel: t`Sign out`,
    });
    if (isSure) signOut.mutate();
  }

  return (
    <Button variant="danger" wide busy={signOut.isPending} onClick={ask}>
      <LogOut size={20} />
      <Trans>Sign out everywhere</Trans>
    </Button>
  );
}
