import { Trans } from "@lingui/react/macro";
import { Ticket } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { useSearchParams } from "wouter";
import type { FrameLook } from "#contract/lottery";
import { Button } from "#player/ui/button.tsx";
import type { PageProps } from "#player/ui/feature.tsx";
import { GameLoading } from "#player/ui/game-loading.tsx";
import { EmptyState, Loaded } from "#player/ui/states.tsx";
import { errorMessage } from "#shared/i18n.ts";
import { themeVariables } from "#shared/theme.ts";
import { NoSuchLottery } from "../no-such-lottery.tsx";
import { launchPath, useLotteryGames } from "../use-lottery.ts";
import { GameScreen, type Layout } from "./game-screen.tsx";
import { useFrameEntry } from "./use-frame.ts";

const JADE = {
  background: "#03130e",
  surface: "#0b261d",
  text: "#f0fff8",
  muted: "#9cc4b2",
  primary: "#0a7a55",
  accent: "#f5c451",
};

/** The game inside the launch page's frame. Its ticket says which game, prices and look. */
export function FramePage({ params }: PageProps): ReactNode {
  const [query] = useSearchParams();
  const token = query.get("token") ?? "";
  const layout = params.playType === "ent" ? "ent" : "trad";
  const entry = useFrameEntry(token);
  useEffect(leaveThroughParent, []);

  if (entry.data) return <Framed {...entry.data} layout={layout} />;
  if (!entry.error) return <GameLoading gameId={params.gameId ?? ""} />;
  const again = launchPath(params.gameId ?? "", { playType: layout });
  const reopen = (
    <Button
      onClick={() => (parent === window ? location.replace(again) : parent.location.reload())}
    >
      <Trans>Open the game again</Trans>
    </Button>
  );
  return <EmptyState icon={<Ticket />} title={errorMessage(entry.error)} action={reopen} />;
}

/**
 * Any other page belongs in the whole window. The frame itself must not move, or its step would
 * stay in the history as a Back that does nothing.
 */
function leaveThroughParent(): void {
  if (parent === window) return;
  for (const method of ["pushState", "replaceState"] as const) {
    const moveFrame = history[method].bind(history);
    history[method] = (state, unused, url) => {
      const { pathname } = new URL(url ?? "", location.href);
      if (pathname.startsWith("/m/lotto-h5/")) moveFrame(state, unused, url);
      else parent.history.pushState(null, "", url);
    };
  }
}

interface FramedProps {
  gameId: string;
  prizeMode: string;
  css: FrameLook;
  layout: Layout;
}

function Framed({ gameId, prizeMode, css, layout }: FramedProps): ReactNode {
  useEffect(() => {
    if (css !== "jade") return;
    const { style } = document.documentElement;
    const variables = Object.entries(themeVariables(JADE));
    for (const [name, value] of variables) style.setProperty(name, value);
    return () => {
      for (const [name] of variables) style.removeProperty(name);
    };
  }, [css]);

  return (
    <Loaded query={useLotteryGames(prizeMode)} skeleton={<GameLoading gameId={gameId} />}>
      {(games) => {
        const game = games.find((offered) => offered.gameId === gameId);
        return game ? <GameScreen game={game} firstLayout={layout} /> : <NoSuchLottery />;
      }}
    </Loaded>
  );
}
