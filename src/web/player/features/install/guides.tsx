import { Trans } from "@lingui/react/macro";
import { Download, EllipsisVertical, Share, SquarePlus } from "lucide-react";
import type { ReactNode } from "react";
import { brandPictureUrl } from "#maths/brand-pictures";
import { storedInvitationCode } from "#player/session/invitation-code.ts";
import { surroundings } from "#player/session/surroundings.ts";
import { useStatus } from "#player/session/use-status.ts";
import { Button, ButtonLink } from "#player/ui/button.tsx";
import styles from "./guides.module.css";
import { acceptOffer, useDownloadLink, useInstall } from "./install-store.ts";

export type Phone = "android" | "ios";

export function thisPhone(): Phone {
  return surroundings.isIos() ? "ios" : "android";
}

export function AppIdentity(): ReactNode {
  const { brand } = useStatus().info;
  return (
    <div className={styles.identity}>
      <img src={brandPictureUrl(brand, "icon-192.png")} alt="" width={64} height={64} />
      <p>
        <strong translate="no">{brand.name}</strong>
        <Trans>Full screen, one tap away.</Trans>
      </p>
    </div>
  );
}

/** Only the links that exist. */
export function DownloadButtons({ phone }: { phone: Phone }): ReactNode {
  return phone === "ios" ? <IosButtons /> : <AndroidButton />;
}

function AndroidButton(): ReactNode {
  const link = useDownloadLink("Android");
  const { offer } = useInstall();
  if (link) {
    return (
      <ButtonLink href={link}>
        <Download size={20} />
        <Trans>Download for Android</Trans>
      </ButtonLink>
    );
  }
  return (
    offer && (
      <Button onClick={acceptOffer}>
        <Download size={20} />
        <Trans>Install now</Trans>
      </Button>
    )
  );
}

function IosButtons(): ReactNode {
  const { iosVersion } = useStatus().info;
  const appLink = useDownloadLink("IOS");
  const profileLink = useDownloadLink("MOBILECONFIG");
  return (
    <>
      {appLink && (
        <>
          <ButtonLink href={appLink}>
            <Download size={20} />
            <Trans>Download for iOS</Trans>
          </ButtonLink>
          <p className={styles.note}>
            <Trans>The app needs iOS {iosVersion} or later.</Trans>
          </p>
        </>
      )}
      {profileLink && (
        <>
          <ButtonLink href={withInvitation(profileLink)} variant={appLink ? "outline" : "primary"}>
            <Trans>Get the home-screen profile</Trans>
          </ButtonLink>
          <p className={styles.note}>
            <Trans>Tap Allow, then install it from Settings.</Trans>
          </p>
        </>
      )}
    </>
  );
}

/** A web clip does not share Safari's storage, so our own profile carries the code. */
function withInvitation(link: string): string {
  const affiliateCode = storedInvitationCode();
  if (!affiliateCode || !link.startsWith("/")) return link;
  return `${link}?${new URLSearchParams({ affiliateCode })}`;
}

export function HomeScreenSteps({ phone }: { phone: Phone }): ReactNode {
  const isIos = phone === "ios";
  return (
    <ol className={styles.steps}>
      <li>
        <span>
          {isIos ? <Trans>In Safari, tap Share</Trans> : <Trans>In Chrome, open the menu</Trans>}
        </span>
        {isIos ? <Share /> : <EllipsisVertical />}
      </li>
      <li>
        <span>
          <Trans>Choose “Add to Home Screen”</Trans>
        </span>
        <SquarePlus />
      </li>
    </ol>
  );
}
