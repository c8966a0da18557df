import { msg } from "@lingui/core/macro";
import { type Feature, lazyPart } from "#player/ui/feature.tsx";

export default {
  routes: [
    {
      paths: ["/m/voucherCenter"],
      title: msg`Deposit`,
      access: "real-member",
      page: lazyPart(() => import("./deposit-page.tsx"), "DepositPage"),
    },
    {
      paths: ["/m/payment/:id"],
      title: msg`Deposit`,
      back: "home",
      alwaysOpen: true,
      page: lazyPart(() => import("./return-page.tsx"), "ReturnPage"),
    },
  ],
} satisfies Feature;
