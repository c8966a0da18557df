import { msg } from "@lingui/core/macro";
import { type Feature, lazyPart } from "#player/ui/feature.tsx";

export default {
  routes: [
    {
      paths: ["/m/service"],
      title: msg`Customer service`,
      headerActions: [],
      alwaysOpen: true,
      page: lazyPart(() => import("./service-page.tsx"), "ServicePage"),
    },
    {
      paths: ["/m/chat"],
      title: msg`Live chat`,
      access: "real-member",
      chrome: "none",
      alwaysOpen: true,
      page: lazyPart(() => import("./chat-page.tsx"), "ChatPage"),
    },
  ],
} satisfies Feature;
