import { Trans, useLingui } from "@lingui/react/macro";
import { useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { LogOut, Monitor, Smartphone } from "lucide-react";
import type { ReactNode } from "react";
import type { endAllDevices, endDevice, KnownDevice, listDevices } from "#contract/security";
import { leaveAsVisitor } from "#player/session/log-out.ts";
import { useFormat } from "#player/session/use-format.ts";
import { Button } from "#player/ui/button.tsx";
import { confirmDialog } from "#player/ui/confirm-store.ts";
import { Page, Tag } from "#player/ui/layout.tsx";
import { List, Row } from "#player/ui/list.tsx";
import { Loaded } from "#player/ui/states.tsx";
import { toast } from "#player/ui/toast-store.ts";
import { api } from "#shared/api.ts";
import styles from "../account.module.css";
import { useDeviceName } from "./device-name.ts";

const DEVICES = ["member", "devices"];

export function DevicesPage(): ReactNode {
  const devices = useQuery({
    queryKey: DEVICES,
    queryFn: () => api<typeof listDevices>("GET /wps/member/devices"),
    gcTime: 0,
  });
  return (
    <Page>
      <p className={styles.note}>
        <Trans>If one of these is not yours, sign it out and change your password.</Trans>
      </p>
      <Loaded query={devices}>
        {({ list }) => (
          <List>
            {list.map((device) => (
              <DeviceRow key={device.id} device={device} />
            ))}
          </List>
        )}
      </Loaded>
      <SignOutEverywhere />
    </Page>
  );
}

function DeviceRow({ device }: { device: KnownDevice }): ReactNode {
  const { t } = useLingui();
  const { dateTime } = useFormat();
  const queryClient = useQueryClient();
  const nameOf = useDeviceName();
  const { id, userAgent, address, lastActiveAt, isCurrent, isLoggedIn, isRemembered } = device;
  const end = useMutation({
    mutationFn: () => api<typeof endDevice>("DELETE /wps/member/devices/:id", { params: { id } }),
    onSuccess: () => queryClient.invalidateQueries({ queryKey: DEVICES }),
    onError: (error) => toast.error(error),
  });
  const states = [isLoggedIn && t`Logged in`, isRemembered && t`Login remembered`, address];
  const detail = (
    <>
      {states.filter(Boolean).join(" · ")}
      <br />
      {dateTime(lastActiveAt)}
    </>
  );
  const signOut = (
    <Button variant="outline" size="small" busy={end.isPending} onClick={() => end.mutate()}>
      <Trans>Sign out</Trans>
    </Button>
  );
  return (
    <Row
      icon={/Mobile|Android|iPhone/.test(userAgent) ? <Smartphone /> : <Monitor />}
      title={nameOf(userAgent)}
      detail={detail}
      end={isCurrent ? <Tag tone="positive">{t`This device`}</Tag> : signOut}
    />
  );
}

export function SignOutEverywhere(): ReactNode {
  const { t } = useLingui();
  const signOut = useMutation({
    mutationFn: () => api<typeof endAllDevices>("DELETE /wps/member/devices"),
    onSuccess: leaveAsVisitor,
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
