import { Trans } from "@lingui/react/macro";
import { History, SearchX, Star } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "#player/ui/button.tsx";
import { LoadMore } from "#player/ui/load-more.tsx";
import { EmptyState, Loaded } from "#player/ui/states.tsx";
import { GameGrid, GameGridSkeleton } from "../game-grid.tsx";
import { NoGames } from "../no-games.tsx";
import { useGameList } from "./use-game-list.ts";
import type { View } from "./view.ts";

interface ListProps {
  view: View;
  onClearFilters(): void;
}

export function GameList(props: ListProps): ReactNode {
  const list = useGameList(props.view);
  return (
    <Loaded query={list} skeleton={<GameGridSkeleton />}>
      {(games) =>
        games.length === 0 ? (
          <NothingFound {...props} />
        ) : (
          <div>
            <GameGrid games={games} />
            <LoadMore query={list} />
          </div>
        )
      }
    </Loaded>
  );
}

function NothingFound({ view, onClearFilters }: ListProps): ReactNode {
  if (view.tab === "fav") {
    return (
      <EmptyState icon={<Star />} title={<Trans>No favourites yet</Trans>}>
        <Trans>Tap the star on a game to keep it here.</Trans>
      </EmptyState>
    );
  }
  if (view.tab === "recent") {
    return (
      <EmptyState icon={<History />} title={<Trans>No recent games</Trans>}>
        <Trans>The games that you open appear here.</Trans>
      </EmptyState>
    );
  }
  if (Object.keys(view.filters).length === 0) return <NoGames />;
  const clear = (
    <Button variant="outline" onClick={onClearFilters}>
      <Trans>Show all games</Trans>
    </Button>
  );
  return (
    <EmptyState icon={<SearchX />} title={<Trans>No game matches</Trans>} action={clear}>
      <Trans>Try another name, or fewer filters.</Trans>
    </EmptyState>
  );
}
