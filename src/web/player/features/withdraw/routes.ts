import { msg } from "@lingui/core/macro";
import { type Feature, lazyPart } from "#player/ui/feature.tsx";

export default {
  routes: [
    {
      paths: ["/m/withdraw"],
      title: msg`Withdraw`,
      access: "real-member",
      page: lazyPart(() => import("./withdraw-page.tsx"), "WithdrawPage"),
    },
    {
      paths: ["/m/withdraw/accounts"],
      title: msg`Payout accounts`,
      access: "real-member",
      page: lazyPart(() => import("./accounts-page.tsx"), "AccountsPage"),
    },
  ],
} satisfies Feature;
