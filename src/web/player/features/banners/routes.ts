import type { Feature } from "#player/ui/feature.tsx";
import { HomeBanners, homeBannersQuery, LiveStudiosPart, PopUps, popUpsQuery } from "./slots.tsx";

export default {
  slots: { "home-top": HomeBanners, "home-bottom": PopUps, "live-category": LiveStudiosPart },
  prefetchHome: (queryClient) =>
    Promise.all([
      queryClient.prefetchQuery(homeBannersQuery),
      queryClient.prefetchQuery(popUpsQuery),
    ]),
} satisfies Feature;
