import type { MessageDescriptor } from "@lingui/core";
import { msg } from "@lingui/core/macro";
import { useLingui } from "@lingui/react/macro";
import { LogIn, ShieldAlert } from "lucide-react";
import type { ReactNode } from "react";
import type { Login } from "#contract/security";
import { useFormat } from "#player/session/use-format.ts";
import { Page, Tag } from "#player/ui/layout.tsx";
import { List, Row } from "#player/ui/list.tsx";
import { LoadMore } from "#player/ui/load-more.tsx";
import { Loaded } from "#player/ui/states.tsx";
import { useDeviceName } from "./device-name.ts";
import { useLogins } from "./use-security.ts";

const METHODS: Record<Login["method"], MessageDescriptor> = {
  password: msg`Password`,
  remembered: msg`Remembered login`,
  sms: msg`SMS code`,
  firebase: msg`Social login or SMS code`,
  registration: msg`Registration`,
  trial: msg`Free trial`,
};

export function LoginsPage(): ReactNode {
  const logins = useLogins();
  return (
    <Page>
      <Loaded query={logins}>
        {(list) => (
          <List>
            {list.map((login) => (
              <LoginRow key={login.id} login={login} />
            ))}
          </List>
        )}
      </Loaded>
      <LoadMore query={logins} />
    </Page>
  );
}

function LoginRow({ login }: { login: Login }): ReactNode {
  const { t } = useLingui();
  const { dateTime } = useFormat();
  const nameOf = useDeviceName();
  const detail = (
    <>
      {t(METHODS[login.method])} · {login.address}
      <br />
      {dateTime(login.createdAt)}
    </>
  );
  return (
    <Row
      icon={login.succeeded ? <LogIn /> : <ShieldAlert />}
      title={nameOf(login.userAgent)}
      detail={detail}
      end={!login.succeeded && <Tag tone="negative">{t`Failed`}</Tag>}
    />
  );
}
