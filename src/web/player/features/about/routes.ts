import { msg } from "@lingui/core/macro";
import { type Feature, lazyPart } from "#player/ui/feature.tsx";

export default {
  routes: [
    {
      paths: ["/m/agreement"],
      title: msg`User agreement`,
      chrome: "header",
      alwaysOpen: true,
      page: lazyPart(() => import("./legal-pages.tsx"), "AgreementPage"),
    },
    {
      paths: ["/m/privacy"],
      title: msg`Privacy notice`,
      chrome: "header",
      alwaysOpen: true,
      page: lazyPart(() => import("./legal-pages.tsx"), "PrivacyNoticePage"),
    },
    {
      paths: ["/m/credits"],
      title: msg`Credits`,
      chrome: "header",
      alwaysOpen: true,
      page: lazyPart(() => import("./credits-page.tsx"), "CreditsPage"),
    },
  ],
} satisfies Feature;
