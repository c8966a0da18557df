import { msg } from "@lingui/core/macro";
import { type Feature, lazyPart } from "#player/ui/feature.tsx";

export default {
  routes: [
    {
      paths: ["/m/play/:gameId"],
      title: msg`Play`,
      access: "member",
      chrome: "header",
      page: lazyPart(() => import("./play-page.tsx"), "PlayPage"),
    },
  ],
} satisfies Feature;
