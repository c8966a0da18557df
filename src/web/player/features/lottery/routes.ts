import { msg } from "@lingui/core/macro";
import { type Feature, lazyPart } from "#player/ui/feature.tsx";

const lottery = { title: msg`Lottery`, chrome: "header" } as const;

export default {
  routes: [
    {
      ...lottery,
      paths: ["/m/lottery"],
      page: lazyPart(() => import("./centre-page.tsx"), "CentrePage"),
    },
    {
      ...lottery,
      paths: ["/m/lottery/history"],
      page: lazyPart(() => import("./history-page.tsx"), "HistoryPage"),
    },
    {
      ...lottery,
      paths: ["/m/launchGame", "/m/startLottery"],
      access: "member",
      chrome: "none",
      page: lazyPart(() => import("./launch-page.tsx"), "LaunchPage"),
    },
    {
      ...lottery,
      paths: ["/m/lotto-h5/:mui/:playType/games/:gameId"],
      access: "member",
      chrome: "none",
      page: lazyPart(() => import("./game/frame-page.tsx"), "FramePage"),
    },
  ],
} satisfies Feature;
