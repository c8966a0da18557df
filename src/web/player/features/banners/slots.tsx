import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { contentQuery } from "#player/session/use-content.ts";
import { lazyPart } from "#player/ui/feature.tsx";
import { OnDemand } from "#player/ui/on-demand.tsx";
import { useHydrated } from "#player/ui/use-hydrated.ts";
import { tabStorage } from "#shared/storage.ts";
import { Carousel } from "./carousel.tsx";

const PopUp = lazyPart(() => import("./pop-up.tsx"), "PopUp");
const LiveStudios = lazyPart(() => import("./live-studios.tsx"), "LiveStudios");
const SEEN_KEY = "seenPopUps";

export const homeBannersQuery = contentQuery({ types: "B", groupName: "m_home", brief: "1" });
export const popUpsQuery = contentQuery({ types: "PU" });

export function HomeBanners(): ReactNode {
  return <Carousel banners={useQuery(homeBannersQuery).data ?? []} />;
}

/** Shows each pop-up once a visit, one after another. */
export function PopUps(): ReactNode {
  const [seenIds, setSeenIds] = useState(() => tabStorage.read<string[]>(SEEN_KEY) ?? []);
  const { data, isFetching } = useQuery(popUpsQuery);
  const next = data?.find((popUp) => !seenIds.includes(popUp.id));
  // The page came with a visitor's pop-ups, which may not be this member's.
  const isReady = useHydrated() && !isFetching;
  if (!next || !isReady) return null;

  function close(): void {
    const seen = [...seenIds, next?.id ?? ""];
    tabStorage.write(SEEN_KEY, seen);
    setSeenIds(seen);
  }

  return (
    <OnDemand>
      <PopUp key={next.id} content={next} onClose={close} />
    </OnDemand>
  );
}

export function LiveStudiosPart(): ReactNode {
  return <OnDemand>{useHydrated() && <LiveStudios />}</OnDemand>;
}
