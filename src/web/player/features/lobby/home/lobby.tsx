import { Trans, useLingui } from "@lingui/react/macro";
import { useQuery } from "@tanstack/react-query";
import { Search } from "lucide-react";
import { memo, type ReactNode, useDeferredValue, useRef } from "react";
import { useSearchParams } from "wouter";
import type { MenuCategory } from "#maths/categories";
import { IconLink } from "#player/ui/button.tsx";
import { lazyPart } from "#player/ui/feature.tsx";
import { OnDemand } from "#player/ui/on-demand.tsx";
import { Loaded } from "#player/ui/states.tsx";
import { categoryNames } from "../categories.ts";
import { GameGrid, GameGridSkeleton } from "../game-grid.tsx";
import { NoGames } from "../no-games.tsx";
import { hotGamesQuery, useCategories } from "../use-catalog.ts";
import { CategoryMenu } from "./category-menu.tsx";
import styles from "./lobby.module.css";

const Shelf = lazyPart(() => import("./shelf.tsx"), "Shelf");

export function Lobby(): ReactNode {
  const { t } = useLingui();
  const [query, setQuery] = useSearchParams();
  const lobby = useRef<HTMLDivElement>(null);
  const categories = useCategories();
  const current = categories.find((category) => category === query.get("category")) ?? "HOT";
  // The tapped button lights up first, and its games follow.
  const shown = useDeferredValue(current);

  function choose(category: MenuCategory): void {
    setQuery(category === "HOT" ? {} : { category }, { replace: true });
    if ((lobby.current?.getBoundingClientRect().top ?? 0) < 0) lobby.current?.scrollIntoView();
  }

  return (
    <div ref={lobby} className={styles.lobby}>
      <CategoryMenu categories={["HOT", ...categories]} current={current} onChoose={choose} />
      <section>
        <div className={styles.heading}>
          <h2>{current === "HOT" ? <Trans>Hot games</Trans> : t(categoryNames[current])}</h2>
          <IconLink
            href="/m/gameCenter?scope=all&gameName="
            label={t`Search games`}
            className="muted"
          >
            <Search size={20} />
          </IconLink>
        </div>
        <Games category={shown} />
      </section>
    </div>
  );
}

const Games = memo(({ category }: { category: MenuCategory }): ReactNode => {
  if (category === "HOT") return <HotGames />;
  return (
    <OnDemand>
      <Shelf category={category} />
    </OnDemand>
  );
});

function HotGames(): ReactNode {
  return (
    <Loaded query={useQuery(hotGamesQuery())} skeleton={<GameGridSkeleton />}>
      {(games) => (games.length > 0 ? <GameGrid games={games} /> : <NoGames />)}
    </Loaded>
  );
}
