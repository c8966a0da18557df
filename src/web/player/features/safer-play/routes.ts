import { msg } from "@lingui/core/macro";
import { type Feature, lazyPart } from "#player/ui/feature.tsx";

export default {
  routes: [
    {
      paths: ["/m/saferPlay"],
      title: msg`Safer play`,
      access: "member",
      alwaysOpen: true,
      page: lazyPart(() => import("./safer-play-page.tsx"), "SaferPlayPage"),
    },
  ],
} satisfies Feature;
