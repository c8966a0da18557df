import { msg } from "@lingui/core/macro";
import { type Feature, lazyPart } from "#player/ui/feature.tsx";

export default {
  routes: [
    {
      paths: ["/m/fairness"],
      title: msg`Fair play`,
      chrome: "header",
      page: lazyPart(() => import("./fairness-page.tsx"), "FairnessPage"),
    },
  ],
} satisfies Feature;
