import { Trans, useLingui } from "@lingui/react/macro";
import type { ReactNode } from "react";
import { Page } from "#player/ui/layout.tsx";
import { List, Row } from "#player/ui/list.tsx";

export function CreditsPage(): ReactNode {
  const { t } = useLingui();
  const credits = [
    [
      "Game-icons.net",
      "https://game-icons.net",
      t`Emblems by Lorc, Delapouite and other artists, recoloured and bevelled. CC BY 3.0`,
    ],
    [
      "Noto Emoji",
      "https://github.com/googlefonts/noto-emoji",
      t`Props and slot symbols by Google. Apache 2.0`,
    ],
    ["Lucide", "https://lucide.dev", t`Interface icons. ISC licence`],
    [
      "Outfit, Cinzel, Lilita One, Titan One",
      "https://fontsource.org",
      t`Typefaces. SIL Open Font License`,
    ],
    ["DB-IP", "https://db-ip.com", t`IP Geolocation by DB-IP. CC BY 4.0`],
  ];
  return (
    <Page>
      <p className="muted">
        <Trans>This site runs on Evenhand, which is open source, and on the work of others.</Trans>
      </p>
      <List>
        {credits.map(([name, href, detail]) => (
          <Row key={name} title={<span translate="no">{name}</span>} detail={detail} href={href} />
        ))}
      </List>
    </Page>
  );
}
