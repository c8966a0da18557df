import { useLingui } from "@lingui/react/macro";
import { X } from "lucide-react";
import type { ReactNode } from "react";
import { useSearchParams } from "wouter";
import { HOME } from "#player/session/navigation.ts";
import { IconLink } from "#player/ui/button.tsx";
import { GameLoading } from "#player/ui/game-loading.tsx";
import { Loaded, Loading } from "#player/ui/states.tsx";
import styles from "./lottery.module.css";
import { NoSuchLottery } from "./no-such-lottery.tsx";
import { useLotteryLaunch } from "./use-launch.ts";
import { type Game, useLotteryGames } from "./use-lottery.ts";

/** By its id or code, else the first of its group, else the first of all. */
function findAskedGame(games: Game[], query: URLSearchParams): Game | undefined {
  const gameId = query.get("gameId") || query.get("code");
  if (gameId) return games.find((game) => game.gameId === gameId);
  const group = query.get("gameGroupId");
  return games.find((game) => !group || group === game.kind || group === game.vassalage);
}

export function LaunchPage(): ReactNode {
  const { t } = useLingui();
  const [query] = useSearchParams();
  const games = useLotteryGames(query.get("prize_mode"), false);
  const game = findAskedGame(games.data ?? [], query);
  const closeTo = query.get("pageBack") ? HOME : `/m/game?gameType=${game?.gameType ?? "LOTT"}`;
  return (
    <div className={styles.launch}>
      <header>
        <h1>{game?.name ?? t`Lottery`}</h1>
        <IconLink label={t`Close`} href={closeTo}>
          <X size={22} />
        </IconLink>
      </header>
      <Loaded query={games} skeleton={<Loading />}>
        {() => (game ? <Frame game={game} query={query} /> : <NoSuchLottery />)}
      </Loaded>
    </div>
  );
}

function Frame({ game, query }: { game: Game; query: URLSearchParams }): ReactNode {
  const usualLayout = game.gameType === "ELOTT" ? "ent" : "trad";
  const body = {
    gameId: game.gameId,
    prizeMode: game.prizeMode,
    playType:
      (["trad", "ent"] as const).find((name) => name === query.get("playType")) ?? usualLayout,
    css: query.get("css") === "jade" ? "jade" : "default",
  } as const;
  // A new address would load the frame anew, so it is asked for once for each visit.
  const launch = useLotteryLaunch(body);
  return (
    <Loaded query={launch} skeleton={<GameLoading gameId={game.gameId} coverUrl={game.iconUrl} />}>
      {({ url }) => <iframe key={url} title={game.name} src={url} />}
    </Loaded>
  );
}
