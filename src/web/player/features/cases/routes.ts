import { msg } from "@lingui/core/macro";
import { type Feature, lazyPart } from "#player/ui/feature.tsx";

const forMembers = { access: "real-member", chrome: "header", alwaysOpen: true } as const;

export default {
  routes: [
    {
      paths: ["/m/feedback"],
      title: msg`Feedback`,
      ...forMembers,
      page: lazyPart(() => import("./feedback-page.tsx"), "FeedbackPage"),
    },
    {
      paths: ["/m/report/:kind/:reference"],
      title: msg`Report a problem`,
      ...forMembers,
      page: lazyPart(() => import("./report-page.tsx"), "ReportPage"),
    },
    {
      paths: ["/m/recover"],
      title: msg`Recover my account`,
      chrome: "header",
      alwaysOpen: true,
      page: lazyPart(() => import("./recover-page.tsx"), "RecoverPage"),
    },
  ],
} satisfies Feature;
