import { Trans, useLingui } from "@lingui/react/macro";
import { useMutation } from "@tanstack/react-query";
import { Monitor, Smartphone } from "lucide-react";
import type { ReactNode } from "react";
import type { KnownDevice } from "#contract/security";
import { useFormat } from "#player/session/use-format.ts";
import { Button } from "#player/ui/button.tsx";
import { Page, Tag } from "#player/ui/layout.tsx";
import { List, Row } from "#player/ui/list.tsx";
import { Loaded } from "#player/ui/states.tsx";
import { toast } from "#player/ui/toast-store.ts";
import styles from "../account.module.css";
import { useDeviceName } from "./device-name.ts";
import { SignOutEverywhere } from "./sign-out-everywhere.tsx";
import { endDevice, useDevices, useRefreshDevices } from "./use-security.ts";

export function DevicesPage(): ReactNode {
  const devices = useDevices();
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
  const nameOf = useDeviceName();
  const { id, userAgent, address, lastActiveAt, isCurrent, isLoggedIn, isRemembered } = device;
  const end = useMutation({
    mutationFn: () => endDevice(id),
    onSuccess: useRefreshDevices(),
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
