import { Trans, useLingui } from "@lingui/react/macro";
import { CircleCheck } from "lucide-react";
import { type ReactNode, useState } from "react";
import { surroundings } from "#player/session/surroundings.ts";
import { Callout, Card, Page } from "#player/ui/layout.tsx";
import { OpenInBrowser } from "#player/ui/open-in-browser.tsx";
import { Tabs } from "#player/ui/tabs.tsx";
import { AppIdentity, DownloadButtons, HomeScreenSteps, type Phone, thisPhone } from "./guides.tsx";

export function AppPage(): ReactNode {
  return (
    <Page>
      <Card featured>
        <AppIdentity />
      </Card>
      {surroundings.isInstalled() && (
        <Callout icon={<CircleCheck size={20} />}>
          <Trans>You are already using the app on this phone.</Trans>
        </Callout>
      )}
      {surroundings.isWebView() ? <OpenInBrowser /> : <Guides />}
    </Page>
  );
}

function Guides(): ReactNode {
  const { t } = useLingui();
  const [phone, setPhone] = useState(thisPhone);
  const phones = [
    { value: "android", label: t`Android` },
    { value: "ios", label: t`iOS` },
  ] satisfies { value: Phone; label: string }[];
  return (
    <>
      <Tabs<Phone> label={t`Your phone`} options={phones} value={phone} onChange={setPhone} />
      <DownloadButtons phone={phone} />
      <Card title={t`Add to your home screen`}>
        <HomeScreenSteps phone={phone} />
        <p className="muted">
          <Trans>It is tiny, and it updates itself.</Trans>
        </p>
      </Card>
    </>
  );
}
