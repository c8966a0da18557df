import { contentQuery } from "#player/session/use-content.ts";
import type { Feature } from "#player/ui/feature.tsx";
import { Marquee } from "./marquee.tsx";

export default {
  slots: { "home-top": Marquee },
  prefetchHome: (queryClient) => queryClient.prefetchQuery(contentQuery("PL")),
} satisfies Feature;
