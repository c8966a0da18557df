import { Trans, useLingui } from "@lingui/react/macro";
import { BookOpen } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useLocation, useSearchParams } from "wouter";
import { SPORTS, type Sport } from "#maths/sports/markets";
import { useSession } from "#player/session/session-store.ts";
import { useNoteOpened } from "#player/session/use-note-opened.ts";
import { Button } from "#player/ui/button.tsx";
import { Page } from "#player/ui/layout.tsx";
import { PlayFigures } from "#player/ui/play-figures.tsx";
import { RealityCheck } from "#player/ui/reality-check.tsx";
import { SiteLink } from "#player/ui/site-link.tsx";
import { Tabs } from "#player/ui/tabs.tsx";
import { BetList } from "./bet-list.tsx";
import { FixtureList, ResultList } from "./match-lists.tsx";
import { sportNames } from "./names.ts";
import { RulesSheet } from "./rules-sheet.tsx";
import { SlipBar } from "./slip/slip-sheet.tsx";
import styles from "./sports.module.css";

export function SportsPage(): ReactNode {
  const { t } = useLingui();
  const [path] = useLocation();
  const [query, setQuery] = useSearchParams();
  const [areRulesOpen, setRulesOpen] = useState(false);
  const isMember = useSession() !== null;
  const sport = SPORTS.find((name) => path.startsWith(`/m/sports/${name}`));
  useNoteOpened(isMember && sport ? `sports-${sport}` : undefined);
  const views = [
    { value: "matches", label: t`Matches` },
    { value: "bets", label: t`My bets` },
    { value: "results", label: t`Results` },
  ];
  const view = views.find(({ value }) => value === query.get("view"))?.value ?? "matches";

  return (
    <Page className={styles.page}>
      {isMember && <PlayFigures />}
      <Tabs
        label={t`Sportsbook`}
        options={views}
        value={view}
        onChange={(chosen) => setQuery({ view: chosen }, { replace: true })}
      />
      {view !== "bets" && <SportLinks current={sport} view={view} />}
      {view === "matches" && <FixtureList sport={sport} />}
      {view === "bets" && <BetList />}
      {view === "results" && <ResultList sport={sport} />}
      <Button variant="quiet" onClick={() => setRulesOpen(true)}>
        <BookOpen size={18} />
        <Trans>Betting rules</Trans>
      </Button>
      {areRulesOpen && <RulesSheet onClose={() => setRulesOpen(false)} />}
      <SlipBar />
      {isMember && <RealityCheck />}
    </Page>
  );
}

function SportLinks({ current, view }: { current?: Sport; view: string }): ReactNode {
  const { t } = useLingui();
  const search = view === "matches" ? "" : `?view=${view}`;
  return (
    <nav className={styles.sports} aria-label={t`Sports`}>
      {[undefined, ...SPORTS].map((sport) => (
        <SiteLink
          key={sport ?? "all"}
          replace
          href={`/m/sports${sport ? `/${sport}` : ""}${search}`}
          aria-current={sport === current ? "page" : undefined}
        >
          <span
            style={{ backgroundImage: `url(/art/covers/sports-${sport ?? "accumulator"}.webp)` }}
          />
          {sport ? t(sportNames[sport]) : t`All`}
        </SiteLink>
      ))}
    </nav>
  );
}
