import { msg } from "@lingui/core/macro";
import { contentQuery } from "#player/session/use-content.ts";
import { type Feature, lazyPart } from "#player/ui/feature.tsx";

export default {
  routes: [
    {
      paths: ["/m/promotions", "/m/activity"],
      title: msg`Promotion`,
      back: "home",
      page: lazyPart(() => import("./promotions-page.tsx"), "PromotionsPage"),
      prefetch: async (queryClient) => {
        const { offersQuery } = await import("./use-rewards.ts");
        await queryClient.prefetchQuery(offersQuery());
        await queryClient.prefetchQuery(contentQuery({ types: "PR" }));
      },
    },
    {
      paths: ["/m/rewardCenter"],
      title: msg`Reward centre`,
      access: "real-member",
      page: lazyPart(() => import("./rewards-page.tsx"), "RewardsPage"),
    },
    {
      paths: ["/m/inviteFriends"],
      title: msg`Invite friends`,
      access: "real-member",
      page: lazyPart(() => import("./invite-page.tsx"), "InvitePage"),
    },
  ],
  slots: {
    sidebar: lazyPart(() => import("./sidebar-rows.tsx"), "SidebarRows"),
    "member-home": lazyPart(() => import("./member-club.tsx"), "MemberClub"),
    deposit: lazyPart(() => import("./deposit-offers.tsx"), "DepositOffers"),
    game: lazyPart(() => import("./free-spins.tsx"), "FreeSpins"),
  },
} satisfies Feature;
