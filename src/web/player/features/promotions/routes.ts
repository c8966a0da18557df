import "#player/ui/prose.module.css";
import { msg } from "@lingui/core/macro";
import { contentQuery } from "#player/session/use-content.ts";
import { type Feature, lazyPart } from "#player/ui/feature.tsx";

export default {
  routes: [
    {
      paths: ["/m/promotions", "/m/activity"],
      title: msg`Promotion`,
      back: "home",
      page: lazyPart(() => import("./promotions-page.tsx"), "PromotionsPage"),
      prefetch: (queryClient) => queryClient.prefetchQuery(contentQuery({ types: "PR" })),
    },
  ],
} satisfies Feature;
