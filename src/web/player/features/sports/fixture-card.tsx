import { Trans, useLingui } from "@lingui/react/macro";
import { ChevronDown, Lock } from "lucide-react";
import { type CSSProperties, type ReactNode, useState } from "react";
import type { Fixture, Market, Match, Selection } from "#contract/sports";
import { MOST_LEGS, showLine } from "#maths/sports/markets";
import { useFormat } from "#player/session/use-format.ts";
import { toast } from "#player/ui/toast-store.ts";
import { initialsOf, marketName, matchName, selectionName } from "./names.ts";
import { togglePick, useSlipStore } from "./slip/slip-store.ts";
import styles from "./sports.module.css";

const MINUTE = 60_000;

export function FixtureCard({ fixture, now }: { fixture: Fixture; now: string }): ReactNode {
  const { t } = useLingui();
  const [isExpanded, setExpanded] = useState(false);
  const { markets, ...match } = fixture;
  const ofKind = (kind: Market["kind"]): Market[] => markets.filter((each) => each.kind === kind);
  const lined = [ofKind("handicap"), ofKind("total")].filter((lines) => lines.length > 0);
  const hasMore = lined.some((lines) => lines.length > 1);
  return (
    <article className={styles.match} data-sport={match.sport} aria-label={matchName(match)}>
      <header>
        <span>{match.league}</span>
        <Start startsAt={match.startsAt} now={now} />
      </header>
      <Sides match={match}>
        <span className="muted">{t`vs`}</span>
      </Sides>
      <MarketGroup match={match} markets={ofKind("winner")} />
      <div className={styles.lined}>
        {lined.map((lines) => (
          <MarketGroup
            key={lines[0]?.kind}
            match={match}
            markets={isExpanded ? lines : mainLine(lines)}
          />
        ))}
      </div>
      {hasMore && (
        <button
          type="button"
          className={styles.more}
          aria-expanded={isExpanded}
          onClick={() => setExpanded(!isExpanded)}
        >
          {isExpanded ? <Trans>Fewer lines</Trans> : <Trans>More lines</Trans>}
          <ChevronDown size={16} />
        </button>
      )}
    </article>
  );
}

/** The line whose two sides are closest in price. */
function mainLine(markets: Market[]): Market[] {
  const gapOf = ({ selections: [first, second] }: Market): number =>
    Math.abs(Number(first?.odds) - Number(second?.odds));
  return [...markets].sort((first, second) => gapOf(first) - gapOf(second)).slice(0, 1);
}

function Start({ startsAt, now }: { startsAt: string; now: string }): ReactNode {
  const { t } = useLingui();
  const { date, time, dateTime } = useFormat();
  const minutes = Math.ceil((Date.parse(startsAt) - Date.parse(now)) / MINUTE);
  const clock = time(startsAt);
  const later = date(startsAt) === date(now) ? t`Today, ${clock}` : dateTime(startsAt);
  return (
    <time dateTime={startsAt} className={minutes < 60 ? "accent" : undefined}>
      {minutes < 60 ? t`In ${minutes} min` : later}
    </time>
  );
}

export function Sides({ match, children }: { match: Match; children: ReactNode }): ReactNode {
  return (
    <div className={styles.sides}>
      <Team name={match.home} />
      <div>{children}</div>
      <Team name={match.away} />
    </div>
  );
}

function Team({ name }: { name: string }): ReactNode {
  const hue = [...name].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 360, 0);
  return (
    <p className={styles.team}>
      <span aria-hidden translate="no" style={{ "--hue": hue } as CSSProperties}>
        {initialsOf(name)}
      </span>
      <b>{name}</b>
    </p>
  );
}

function MarketGroup({ match, markets }: { match: Match; markets: Market[] }): ReactNode {
  const [first] = markets;
  if (!first) return null;
  return (
    <fieldset className={styles.market} data-kind={first.kind}>
      <legend className={first.kind === "winner" ? "visually-hidden" : undefined}>
        {marketName(match, first.kind)}
      </legend>
      {markets.map(({ line, selections, isOpen }) => (
        <div key={line}>
          {selections.map((selection) => (
            <OddsButton key={selection.id} {...{ match, selection, isOpen }} />
          ))}
        </div>
      ))}
    </fieldset>
  );
}

interface OddsProps {
  match: Match;
  selection: Selection;
  isOpen: boolean;
}

function OddsButton({ match, selection, isOpen }: OddsProps): ReactNode {
  const { t } = useLingui();
  const isPicked = useSlipStore(({ picks }) =>
    picks.some((pick) => pick.selection.id === selection.id),
  );
  const { side, kind, odds } = selection;
  const line = showLine(selection);
  const shortLabel = {
    home: kind === "winner" ? t`Home` : `${initialsOf(match.home)} ${line}`,
    away: kind === "winner" ? t`Away` : `${initialsOf(match.away)} ${line}`,
    draw: t`Draw`,
    over: t`O ${line}`,
    under: t`U ${line}`,
  }[side];

  function toggle(): void {
    if (togglePick(match, selection) === "full") {
      toast.info(t`A slip holds up to ${MOST_LEGS} selections.`);
    }
  }

  return (
    <button
      type="button"
      className={styles.odds}
      aria-label={`${selectionName(match, selection)}, ${isOpen ? odds : t`Suspended`}`}
      aria-pressed={isPicked}
      disabled={!isOpen}
      onClick={toggle}
    >
      <small translate={kind === "handicap" ? "no" : undefined}>{shortLabel}</small>
      {isOpen ? <b>{odds}</b> : <Lock size={16} />}
    </button>
  );
}
