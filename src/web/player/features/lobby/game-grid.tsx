import { useLingui } from "@lingui/react/macro";
import { Star } from "lucide-react";
import type { ReactNode } from "react";
import type { Game } from "#contract/catalog";
import { admit } from "#player/session/admission.ts";
import { useFormat } from "#player/session/use-format.ts";
import { GameCover } from "#player/ui/game-cover.tsx";
import { Skeleton } from "#player/ui/states.tsx";
import { toast } from "#player/ui/toast-store.ts";
import styles from "./game-grid.module.css";
import { useFavouriteIds, useMarkFavourite } from "./use-favourites.ts";
import { useLaunch } from "./use-launch.ts";
import { useLongPress } from "./use-long-press.ts";

export function GameGrid({ games }: { games: Game[] }): ReactNode {
  const favouriteIds = useFavouriteIds();
  const mark = useMarkFavourite();
  const launch = useLaunch();

  return (
    <ul className={styles.grid}>
      {games.map((game) => {
        const { nodeId } = game;
        const isFavourite = favouriteIds?.includes(nodeId) ?? false;
        const isSaving = mark.isPending && mark.variables.nodeId === nodeId;
        const toggle = (): void => {
          const query = new URLSearchParams(location.search);
          query.set("star", nodeId);
          if (admit("member", `${location.pathname}?${query}`) && !isSaving)
            mark.mutate({ nodeId, isFavourite: !isFavourite });
        };
        return (
          <li key={nodeId} className={styles.tile}>
            <OpenButton game={game} onOpen={() => launch(game.gameId)} />
            {game.gameType !== "LOTT" && (
              <FavouriteButton name={game.gameName} isOn={isFavourite} onToggle={toggle} />
            )}
          </li>
        );
      })}
    </ul>
  );
}

function OpenButton({ game, onOpen }: { game: Game; onOpen(): void }): ReactNode {
  const { t } = useLingui();
  const { money } = useFormat();
  const press = useLongPress(onOpen, () => {
    const [name, lowest, highest] = [game.gameName, money(game.minBet), money(game.maxBet)];
    toast.info(t`${name}: stakes from ${lowest} to ${highest}`, toast.SHORT);
  });
  return (
    <button type="button" className={styles.open} {...press}>
      <GameCover url={game.iconUrl} className={styles.cover} />
      <span className={styles.name} translate="no">
        {game.gameName}
      </span>
      <span className={styles.vendor} translate="no">
        {game.vendorName}
      </span>
    </button>
  );
}

function FavouriteButton({
  name,
  isOn,
  onToggle,
}: {
  name: string;
  isOn: boolean;
  onToggle(): void;
}): ReactNode {
  const { t } = useLingui();
  return (
    <button
      type="button"
      className={styles.star}
      aria-label={t`Favourite: ${name}`}
      aria-pressed={isOn}
      onClick={onToggle}
    >
      <Star size={26} />
    </button>
  );
}

export function GameGridSkeleton(): ReactNode {
  return (
    <div className={styles.grid}>
      {[1, 2, 3, 4, 5, 6].map((place) => (
        <Skeleton key={place} className={styles.placeholder} />
      ))}
    </div>
  );
}
