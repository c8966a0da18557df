import { msg } from "@lingui/core/macro";
import { type Feature, lazyPart, type PageProps } from "#player/ui/feature.tsx";

const page = lazyPart<"SportsPage", PageProps>(() => import("./sports-page.tsx"), "SportsPage");

export default {
  routes: [
    { paths: ["/m/sports/esports"], title: msg`E-sports`, chrome: "header", page },
    { paths: ["/m/sports", "/m/sports/:sport"], title: msg`Sportsbook`, chrome: "header", page },
  ],
} satisfies Feature;
