import { Trans, useLingui } from "@lingui/react/macro";
import { CalendarClock, FlaskConical } from "lucide-react";
import type { ReactNode } from "react";
import { useSearchParams } from "wouter";
import type { Match } from "#contract/sports";
import { useFormat } from "#player/session/use-format.ts";
import { Tag } from "#player/ui/layout.tsx";
import { LoadMore } from "#player/ui/load-more.tsx";
import { EmptyState, Loaded, Skeleton } from "#player/ui/states.tsx";
import { Chips } from "#player/ui/tabs.tsx";
import { FixtureCard, Sides } from "./fixture-card.tsx";
import { resultText } from "./names.ts";
import styles from "./sports.module.css";
import { type Board, type Filter, useBoard, useResults } from "./use-sports.ts";

const skeleton = <Skeleton height={520} />;

export function FixtureList({ sport }: Filter): ReactNode {
  const { t } = useLingui();
  const [query] = useSearchParams();
  const league = query.get("league")?.slice(0, 60) || undefined;
  const board = useBoard({ sport, league });
  return (
    <Loaded query={board} skeleton={skeleton}>
      {({ fixtures, leagues, now }) => (
        <>
          <Leagues leagues={leagues} sport={sport} league={league} />
          <SandboxNote matches={fixtures} />
          {fixtures.map((fixture) => (
            <FixtureCard key={fixture.id} fixture={fixture} now={now} />
          ))}
          {fixtures.length === 0 && (
            <EmptyState icon={<CalendarClock />} title={t`No matches to bet on`}>
              <Trans>New matches appear here as soon as they are priced.</Trans>
            </EmptyState>
          )}
          <LoadMore query={board} />
        </>
      )}
    </Loaded>
  );
}

function Leagues({ leagues, sport, league = "" }: Filter & Pick<Board, "leagues">): ReactNode {
  const { t } = useLingui();
  const [, setQuery] = useSearchParams();
  const shown = leagues.filter((each) => each.sport === (sport ?? each.sport));
  const names = [...new Set(shown.map((each) => each.league))];
  if (names.length < 2 && !league) return null;
  return (
    <Chips
      label={t`League`}
      className={styles.leagues}
      options={[
        { value: "", label: t`All leagues` },
        ...names.map((name) => ({ value: name, label: name })),
      ]}
      value={league}
      onChange={(chosen) => setQuery(chosen ? { league: chosen } : {}, { replace: true })}
    />
  );
}

function SandboxNote({ matches }: { matches: Match[] }): ReactNode {
  if (!matches.some((match) => match.isSandbox)) return null;
  return (
    <p className={styles.note}>
      <FlaskConical size={16} />
      <Trans>Sandbox feed: fictional teams and made-up results.</Trans>
    </p>
  );
}

export function ResultList({ sport }: Filter): ReactNode {
  const { t } = useLingui();
  const results = useResults({ sport });
  return (
    <Loaded query={results} skeleton={skeleton}>
      {(matches) => (
        <>
          <SandboxNote matches={matches} />
          {matches.map((match) => (
            <ResultCard key={match.id} match={match} />
          ))}
          {matches.length === 0 && (
            <EmptyState icon={<CalendarClock />} title={t`No results yet`} />
          )}
          <LoadMore query={results} />
        </>
      )}
    </Loaded>
  );
}

function ResultCard({ match }: { match: Match }): ReactNode {
  const { t } = useLingui();
  const { dateTime } = useFormat();
  const isBout = match.result instanceof Object && match.result.rounds !== undefined;
  return (
    <article className={styles.match} data-sport={match.sport}>
      <header>
        <span>{match.league}</span>
        <time dateTime={match.startsAt}>{dateTime(match.startsAt)}</time>
      </header>
      <Sides match={match}>
        {match.result ? (
          !isBout && <strong className={styles.score}>{resultText(match)}</strong>
        ) : (
          <Tag tone="positive">{t`Started`}</Tag>
        )}
      </Sides>
      {isBout && <p className={styles.note}>{resultText(match)}</p>}
      {match.isCorrected && <p className={styles.note}>{t`This result was corrected.`}</p>}
    </article>
  );
}
