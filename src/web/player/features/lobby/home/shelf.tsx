import { Trans } from "@lingui/react/macro";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import type { Game } from "#contract/catalog";
import type { Category } from "#maths/categories";
import { ButtonLink } from "#player/ui/button.tsx";
import { Slot } from "#player/ui/feature.tsx";
import { Stack } from "#player/ui/layout.tsx";
import { SiteLink } from "#player/ui/site-link.tsx";
import { Loaded } from "#player/ui/states.tsx";
import { gameCentrePath } from "../categories.ts";
import { GameGrid, GameGridSkeleton } from "../game-grid.tsx";
import { NoGames } from "../no-games.tsx";
import { hotGamesQuery, shelfQuery, useVendors } from "../use-catalog.ts";
import styles from "./lobby.module.css";

/** A category in the lobby: its vendors, then its hot games, then the first of the rest. */
export function Shelf({ category }: { category: Category }): ReactNode {
  const hot = useQuery(hotGamesQuery(category));
  const shelf = useQuery(shelfQuery(category));
  return (
    <Stack>
      {category === "LIVE" && <Slot name="live-category" />}
      <Vendors category={category} />
      {hot.isPending ? (
        <GameGridSkeleton />
      ) : (
        <Loaded query={shelf} skeleton={<GameGridSkeleton />}>
          {(games) => <Games category={category} games={hotFirst(hot.data ?? [], games)} />}
        </Loaded>
      )}
    </Stack>
  );
}

function hotFirst(hot: Game[], games: Game[]): Game[] {
  return [...hot, ...games.filter((game) => !hot.some(({ nodeId }) => nodeId === game.nodeId))];
}

function Vendors({ category }: { category: Category }): ReactNode {
  const vendors = useVendors(category);
  if (vendors.length === 0) return null;
  return (
    <ul className={styles.vendors}>
      {vendors.map(({ vendorCode, displayName }) => (
        <li key={vendorCode}>
          <SiteLink href={gameCentrePath(category, { vassalage: vendorCode })}>
            {displayName}
          </SiteLink>
        </li>
      ))}
    </ul>
  );
}

function Games({ category, games }: { category: Category; games: Game[] }): ReactNode {
  if (games.length === 0) {
    const slots = (
      <ButtonLink href={gameCentrePath("RNG")} variant="outline">
        <Trans>Browse slots</Trans>
      </ButtonLink>
    );
    return <NoGames action={category !== "RNG" && slots} />;
  }
  return (
    <>
      <GameGrid games={games} />
      <ButtonLink href={gameCentrePath(category)} variant="quiet">
        <Trans>All games</Trans>
      </ButtonLink>
    </>
  );
}
