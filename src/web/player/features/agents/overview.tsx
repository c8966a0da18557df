import { Trans, useLingui } from "@lingui/react/macro";
import { type ReactNode, useState } from "react";
import type { Rates } from "#contract/agents";
import { GAME_GROUPS } from "#maths/game-groups";
import { useFormat } from "#player/session/use-format.ts";
import { useShowDay } from "#player/session/use-show-day.ts";
import { ButtonLink } from "#player/ui/button.tsx";
import { groupNames } from "#player/ui/group-names.ts";
import { Card } from "#player/ui/layout.tsx";
import { Loaded, Skeleton } from "#player/ui/states.tsx";
import { Tabs } from "#player/ui/tabs.tsx";
import styles from "./agents.module.css";
import { MEMBERS, OVERVIEW } from "./names.ts";
import { TeamTools } from "./team-tools.tsx";
import { type Overview, searchOf, useOverview, useView } from "./use-team.ts";

type Measure = "validBets" | "revenue" | "rebate";

export function TeamOverview(): ReactNode {
  return (
    <>
      <TeamTools page={OVERVIEW} />
      <Loaded query={useOverview()} skeleton={<Skeleton height={480} />}>
        {(overview) => (
          <>
            <Totals overview={overview} />
            {overview.days.length > 1 && <Chart key={overview.from} days={overview.days} />}
            <Games groups={overview.groups} rates={overview.rates} />
          </>
        )}
      </Loaded>
    </>
  );
}

function Totals({ overview: { total, teamSize, path } }: { overview: Overview }): ReactNode {
  const { t } = useLingui();
  const { money } = useFormat();
  const [view] = useView();
  const name = path.at(-1);
  const figures = [
    [t`Team members`, teamSize.toLocaleString("en")],
    [t`New members`, total.signUps.toLocaleString("en")],
    [t`Valid bets`, money(total.validBets)],
    [t`Stakes less payouts`, money(total.revenue)],
    [t`Deposits`, money(total.deposits)],
    [t`Bonuses paid`, money(total.bonuses)],
  ];
  return (
    <Card featured>
      <p className={styles.headline}>
        {path.length > 1 ? t`Rebate earned by ${name}` : t`Rebate earned`}
        <strong>{money(total.rebate)}</strong>
      </p>
      <dl className={styles.figures}>
        {figures.map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <ButtonLink href={`${MEMBERS}?${searchOf(view)}`} variant="outline" size="small">
        <Trans>See by member</Trans>
      </ButtonLink>
    </Card>
  );
}

/** A slider lies over the bars, so that a finger, a keyboard and a screen reader can all pick a day. */
function Chart({ days }: { days: Overview["days"] }): ReactNode {
  const { t } = useLingui();
  const { money } = useFormat();
  const showDay = useShowDay();
  const [measure, setMeasure] = useState<Measure>("validBets");
  const [chosen, setChosen] = useState<number>();
  const index = Math.min(chosen ?? days.length, days.length - 1);
  const values = days.map((day) => Number(day[measure]));
  const top = Math.max(0, ...values);
  const range = top - Math.min(0, ...values) || 1;
  const heightOf = (value: number): number => (Math.abs(value) / range) * 100;
  const zero = values.some(Boolean) ? heightOf(top) : 100;
  const [day, value] = [showDay(days[index]?.day ?? ""), money(days[index]?.[measure] ?? 0n)];

  return (
    <Card>
      <Tabs<Measure>
        label={t`Chart`}
        options={[
          { value: "validBets", label: t`Valid bets` },
          { value: "revenue", label: t`Revenue` },
          { value: "rebate", label: t`Rebate` },
        ]}
        value={measure}
        onChange={setMeasure}
      />
      <p className={styles.between}>
        {day}
        <strong className="accent">{value}</strong>
      </p>
      <div className={styles.chart}>
        <svg viewBox={`0 0 ${days.length} 101`} preserveAspectRatio="none" aria-hidden="true">
          {values.map((amount, place) => (
            <rect
              key={days[place]?.day}
              x={place + 0.15}
              y={amount > 0 ? zero - heightOf(amount) : zero}
              width={0.7}
              height={Math.max(1, heightOf(amount))}
              className={amount < 0 ? "negative" : "accent"}
              opacity={place === index ? 1 : 0.5}
            />
          ))}
        </svg>
        <input
          type="range"
          max={days.length - 1}
          value={index}
          aria-label={t`Day`}
          aria-valuetext={`${day}: ${value}`}
          onChange={({ target }) => setChosen(target.valueAsNumber)}
        />
      </div>
      <small className={`${styles.between} muted`}>
        <span>{showDay(days[0]?.day ?? "")}</span>
        <span>{showDay(days.at(-1)?.day ?? "")}</span>
      </small>
    </Card>
  );
}

function Games({ groups, rates }: { groups: Overview["groups"]; rates: Rates }): ReactNode {
  const { t } = useLingui();
  const { money } = useFormat();
  return (
    <Card title={t`By game`}>
      <table className={styles.table}>
        <thead>
          <tr>
            <th>{t`Game`}</th>
            <th>{t`Rate`}</th>
            <th>{t`Valid bets`}</th>
            <th>{t`Rebate`}</th>
          </tr>
        </thead>
        <tbody>
          {GAME_GROUPS.map((group) => {
            const played = groups.find(({ gameGroup }) => gameGroup === group);
            return (
              <tr key={group}>
                <td>{t(groupNames[group])}</td>
                <td>{rates[group]}%</td>
                <td>{played ? money(played.validBets) : "–"}</td>
                <td>{played ? money(played.rebate) : "–"}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
      <small className="muted">
        <Trans>On a sub-agent's team, the rebate is this rate less the sub-agent's.</Trans>
      </small>
    </Card>
  );
}
