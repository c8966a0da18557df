import { msg } from "@lingui/core/macro";
import type { ReactNode } from "react";
import { i18n } from "#shared/i18n.ts";

/** In every page, and shown instead of it when the page's first script finds an old browser. */
export function UpgradeNotice(): ReactNode {
  return (
    <p id="upgrade-notice" style={{ padding: "30vh 24px", fontSize: 18, textAlign: "center" }}>
      {i18n._(
        msg`This browser is too old for this site. Please update to iOS 15.4, Chrome 87 or newer.`,
      )}
    </p>
  );
}
