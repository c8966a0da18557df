import { msg } from "@lingui/core/macro";
import { type Feature, lazyPart } from "#player/ui/feature.tsx";
import { Marquee, marqueeQuery } from "./marquee.tsx";

export default {
  routes: [
    {
      paths: ["/m/notice"],
      title: msg`Announcement`,
      chrome: "header",
      page: lazyPart(() => import("./notice-page.tsx"), "NoticePage"),
    },
  ],
  slots: { "home-top": Marquee },
  prefetchHome: (queryClient) => queryClient.prefetchQuery(marqueeQuery),
} satisfies Feature;
