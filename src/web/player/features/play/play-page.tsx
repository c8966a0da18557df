import { Trans } from "@lingui/react/macro";
import { useQuery } from "@tanstack/react-query";
import { Dices } from "lucide-react";
import { type ReactNode, Suspense } from "react";
import type { readGame } from "#contract/catalog";
import { ButtonLink } from "#player/ui/button.tsx";
import type { PageProps } from "#player/ui/feature.tsx";
import { usePageTitle } from "#player/ui/page-title.ts";
import { EmptyState, Loaded, Loading } from "#player/ui/states.tsx";
import { ApiError, api } from "#shared/api.ts";
import { screens } from "./screens.ts";

export function PlayPage({ params: { gameId = "" } }: PageProps): ReactNode {
  const Screen = screens.get(gameId);
  const query = useQuery({
    queryKey: ["site", "game", gameId],
    queryFn: () => api<typeof readGame>("GET /wps/relay/games/detail", { query: { gameId } }),
    enabled: Screen !== undefined,
  });
  usePageTitle(query.data?.gameName);

  const isWithdrawn = query.error instanceof ApiError && query.error.status === 404;
  if (!Screen || isWithdrawn) return <NoSuchGame />;
  return (
    <Suspense fallback={<Loading />}>
      <Loaded query={query} skeleton={<Loading />}>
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
