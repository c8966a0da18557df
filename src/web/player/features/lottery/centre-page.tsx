import { Trans, useLingui } from "@lingui/react/macro";
import { History, Ticket } from "lucide-react";
import type { ReactNode } from "react";
import { useSearchParams } from "wouter";
import { ButtonLink } from "#player/ui/button.tsx";
import { GameCover } from "#player/ui/game-cover.tsx";
import { Page } from "#player/ui/layout.tsx";
import { SiteLink } from "#player/ui/site-link.tsx";
import { EmptyState, Loaded, Skeleton } from "#player/ui/states.tsx";
import { Tabs } from "#player/ui/tabs.tsx";
import { Countdown } from "./countdown.tsx";
import { Balls } from "./draw-numbers.tsx";
import styles from "./lottery.module.css";
import { type Game, launchPath, useLotteryGames, useRecentLotteries } from "./use-lottery.ts";

const ALL = "ALL";

/** A lobby is a vendor's games, or all those of the ELOTT type. */
function isInLobby(game: Game, lobby: string): boolean {
  return (
    lobby === ALL || game.vassalage === lobby || (lobby === "ELOTT" && game.gameType === lobby)
  );
}

export function CentrePage(): ReactNode {
  const { t } = useLingui();
  const [query, setQuery] = useSearchParams();
  const games = useLotteryGames(query.get("prize_mode"));
  const lobbies = [
    { value: ALL, label: t`All` },
    { value: "ELOTT", label: t`E-Lotto` },
    { value: "LOTT", label: t`5 digits` },
    { value: "TCG_LOTTO_VN", label: t`Vietnam` },
    { value: "TCG_SEA", label: t`Thai` },
  ];
  const lobby = lobbies.find(({ value }) => value === query.get("vassalage"))?.value ?? ALL;

  return (
    <Page>
      <Tabs
        label={t`Lottery menu`}
        className={styles.menu}
        options={lobbies}
        value={lobby}
        onChange={(vassalage) => setQuery({ vassalage }, { replace: true })}
      />
      <div className={styles.pair}>
        <ButtonLink variant="outline" href="/m/lottery/history">
          <History size={18} />
          <Trans>Results</Trans>
        </ButtonLink>
        <ButtonLink variant="outline" href="/m/lottery/history?tab=tickets" access="member">
          <Ticket size={18} />
          <Trans>My tickets</Trans>
        </ButtonLink>
      </div>
      <Loaded query={games} skeleton={<Skeleton height={560} />}>
        {(all) => <Lobby games={all.filter((game) => isInLobby(game, lobby))} />}
      </Loaded>
    </Page>
  );
}

function Lobby({ games }: { games: Game[] }): ReactNode {
  const recentIds = useRecentLotteries();
  if (games.length === 0) {
    return <EmptyState icon={<Ticket />} title={<Trans>No lottery is on sale here</Trans>} />;
  }
  const recent = recentIds.flatMap((id) => games.filter((game) => game.gameId === id));
  return (
    <>
      {recent.length > 0 && <Recent games={recent} />}
      <ul className={styles.games}>
        {games.map((game) => (
          <GameCard key={game.gameId} game={game} />
        ))}
      </ul>
    </>
  );
}

function pathOf({ gameId, prizeMode }: Game): string {
  return launchPath(gameId, { prize_mode: prizeMode });
}

function Recent({ games }: { games: Game[] }): ReactNode {
  const { t } = useLingui();
  return (
    <nav className={styles.recent} aria-label={t`Recent games`}>
      <span className="muted">{t`Recent`}</span>
      {games.map((game) => (
        <ButtonLink key={game.gameId} href={pathOf(game)} variant="outline" size="small">
          {game.name}
        </ButtonLink>
      ))}
    </nav>
  );
}

function GameCard({ game }: { game: Game }): ReactNode {
  const { issue } = game;
  return (
    <li>
      <SiteLink href={pathOf(game)} access="member" className={styles.game}>
        <GameCover url={game.iconUrl} />
        <span className={styles.about}>
          <strong>{game.name}</strong>
          <Balls draw={game.latest} />
          <span className={styles.closing}>
            <small className="muted">
              <Trans>{issue} closes in</Trans>
            </small>
            <Countdown game={game} />
          </span>
        </span>
      </SiteLink>
    </li>
  );
}
