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
    {
      paths: ["/m/records/deposits"],
      title: msg`Deposit history`,
      access: "member",
      page: lazyPart(() => import("./deposits-page.tsx"), "DepositsPage"),
    },
    {
      paths: ["/m/records/withdrawals"],
      title: msg`Withdrawal history`,
      access: "member",
      page: lazyPart(() => import("./withdrawals-page.tsx"), "WithdrawalsPage"),
    },
    {
      paths: ["/m/records/transactions"],
      title: msg`Transactions`,
      access: "member",
      page: lazyPart(() => import("./transactions-page.tsx"), "TransactionsPage"),
    },
    {
      paths: ["/m/records/profit"],
      title: msg`Profit and loss`,
      access: "member",
      page: lazyPart(() => import("./profit-page.tsx"), "ProfitPage"),
    },
  ],
} satisfies Feature;
