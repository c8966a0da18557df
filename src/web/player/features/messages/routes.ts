import { msg } from "@lingui/core/macro";
import { type Feature, lazyPart } from "#player/ui/feature.tsx";
import { MessagesButton } from "./messages-button.tsx";

export default {
  routes: [
    {
      paths: ["/m/message"],
      title: msg`Messages`,
      back: "home",
      page: lazyPart(() => import("./message-centre-page.tsx"), "MessageCentrePage"),
    },
    {
      paths: ["/m/webEmail"],
      title: msg`Inbox`,
      access: "real-member",
      page: lazyPart(() => import("./inbox-page.tsx"), "InboxPage"),
    },
  ],
  slots: { "secondary-bar": MessagesButton },
} satisfies Feature;
