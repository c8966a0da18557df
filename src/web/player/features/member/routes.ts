import { msg } from "@lingui/core/macro";
import { type Feature, lazyPart } from "#player/ui/feature.tsx";

export default {
  routes: [
    {
      paths: ["/m/member/home"],
      title: msg`Member centre`,
      access: "registered",
      headerActions: ["home", "service"],
      page: lazyPart(() => import("./member-page.tsx"), "MemberPage"),
    },
  ],
} satisfies Feature;
