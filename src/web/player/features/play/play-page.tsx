import { Trans } from "@lingui/react/macro";
import { Dices } from "lucide-react";
import { type ReactNode, Suspense } from "react";
import { screenOf } from "#player/games/registry.ts";
import { useGame } from "#player/session/use-game.ts";
import { useNoteOpened } from "#player/session/use-note-opened.ts";
import { ButtonLink } from "#player/ui/button.tsx";
import type { PageProps } from "#player/ui/feature.tsx";
import { GameLoading } from "#player/ui/game-loading.tsx";
import { usePageTitle } from "#player/ui/page-title.ts";
import { EmptyState, Loaded } from "#player/ui/states.tsx";
import { ApiError } from "#shared/api-error.ts";

export function PlayPage({ params: { gameId = "" } }: PageProps): ReactNode {
  const Screen = screenOf(gameId);
  const query = useGame(gameId, Screen !== undefined);
  usePageTitle(query.data?.gameName);
  useNoteOpened(query.data?.gameId);

  const isWithdrawn = query.error instanceof ApiError && query.error.status === 404;
  if (!Screen || isWithdrawn) return <NoSuchGame />;
  const cover = <GameLoading gameId={gameId} coverUrl={query.data?.iconUrl} />;
  return (
    <Suspense fallback={cover}>
      <Loaded query={query} skeleton={cover}>
        {(game) => <Screen game={game} />}
      </Loaded>
    </Suspense>
  );
}

function NoSuchGame(): ReactNode {
  const lobby = (
    <ButtonLink href="/m/home">
      <Trans>Choose another game</Trans>
    </ButtonLink>
  );
  return (
    <EmptyState icon={<Dices />} title={<Trans>This game is not available</Trans>} action={lobby} />
  );
}
