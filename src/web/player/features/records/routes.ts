import { msg } from "@lingui/core/macro";
import { type Feature, lazyPart } from "#player/ui/feature.tsx";

export default {
  routes: [
    {
      paths: ["/m/records/bets"],
      title: msg`Bet history`,
      access: "member",
      page: lazyPart(() => import("./bets-page.tsx"), "BetsPage"),
    },
  ],
} satisfies Feature;
