import { msg } from "@lingui/core/macro";
import { type Feature, lazyPart } from "#player/ui/feature.tsx";

export default {
  routes: [
    {
      paths: ["/m/identity"],
      title: msg`Identity check`,
      access: "real-member",
      page: lazyPart(() => import("./identity-page.tsx"), "IdentityPage"),
    },
  ],
} satisfies Feature;
