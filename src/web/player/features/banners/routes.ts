import { contentQuery } from "#player/session/use-content.ts";
import type { Feature } from "#player/ui/feature.tsx";
import { HomeBanners } from "./carousel.tsx";

export default {
  slots: { "home-top": HomeBanners },
  prefetchHome: (queryClient) => queryClient.prefetchQuery(contentQuery("B", "m_home")),
} satisfies Feature;
