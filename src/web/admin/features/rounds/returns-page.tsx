import { Anchor, Badge, Grid, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { Link } from "wouter";
import type { GameReturn, ReturnRange, readReturns } from "#contract/admin/rounds";
import type { ReplyOf } from "#contract/endpoint";
import { useFormat } from "../../session/use-format.ts";
import { useMay } from "../../session/use-staff.ts";
import { type Column, DataTable } from "../../ui/data-table.tsx";
import { Loaded } from "../../ui/loaded.tsx";
import { Page } from "../../ui/page.tsx";
import { Panel } from "../../ui/panel.tsx";
import { PeriodPicker, usePeriod } from "../../ui/period-picker.tsx";
import { RangeBar } from "../../ui/replay/range-bar.tsx";
import { RoundLink } from "../../ui/round-link.tsx";
import { useReturns } from "./use-rounds.ts";

type Report = ReplyOf<typeof readReturns>;

const verdicts = {
  within: "As expected",
  above: "Pays too much",
  below: "Pays too little",
  too_few: "Too few rounds",
  unknown: "No stated return",
};

export function ReturnsPage(): ReactNode {
  const period = usePeriod(30);
  const columns = useReturnColumns();
  const query = useReturns(period);
  return (
    <Page
      title="Returns and jackpot"
      description="What each game paid back in real play, against what its rules give."
      actions={<PeriodPicker period={period} />}
    >
      <Loaded query={query}>
        {(report) => (
          <>
            <Grid>
              <Grid.Col span={8}>
                <Jackpot {...report.jackpot} />
              </Grid.Col>
              <Grid.Col span={4}>
                <MaximumWin {...report} />
              </Grid.Col>
            </Grid>
            <Text size="sm" c="dimmed">
              Chance leaves a fair game inside its band about 99 times in 100. The band comes from
              the spread of the rounds played, so a game is judged only from 1,000 rounds, and one
              with rare large wins can read low until they come. All bets on one table round or draw
              count as one.
            </Text>
            <DataTable rows={report.list} columns={columns} keyOf={(game) => game.gameId} />
          </>
        )}
      </Loaded>
    </Page>
  );
}

function useReturnColumns(): Column<GameReturn>[] {
  const { money } = useFormat();
  return [
    { title: "Game", cell: (game) => game.gameName },
    { title: "Rounds", numeric: true, cell: (game) => game.rounds.toLocaleString("en") },
    { title: "Stakes", numeric: true, cell: (game) => money(game.stakes) },
    { title: "Payouts", numeric: true, cell: (game) => money(game.payouts) },
    { title: "Actual", numeric: true, cell: ({ actual }) => showPercent(actual) },
    { title: "Theoretical", numeric: true, cell: (game) => showRange(game.theoretical) },
    { title: "99% band", numeric: true, cell: (game) => showRange(game.band) },
    { title: "Actual in the band", cell: (game) => <Band {...game} /> },
    { title: "Reading", cell: (game) => <Verdict {...game} /> },
  ];
}

/** Rounded down, as the games' rules pages are. */
function showPercent(percent: number | null): string {
  return percent === null ? "–" : `${(Math.floor(percent * 100 + 1e-6) / 100).toFixed(2)}%`;
}

function showRange(range: ReturnRange | null): string {
  if (!range) return "–";
  if (range.lowest === 0) return `up to ${showPercent(range.highest)}`;
  return [...new Set([range.lowest, range.highest].map(showPercent))].join(" to ");
}

function Band({ band, actual }: GameReturn): ReactNode {
  if (!band || actual === null) return null;
  const { lowest, highest } = band;
  const room = (highest - lowest) / 4;
  const scale: [number, number] = [
    Math.min(lowest - room, actual),
    Math.max(highest + room, actual),
  ];
  return <RangeBar scale={scale} range={[lowest, highest]} mark={actual} />;
}

function Verdict({ verdict }: GameReturn): ReactNode {
  if (verdict !== "above" && verdict !== "below") return verdicts[verdict];
  return (
    <Badge color="red.9" variant="filled">
      {verdicts[verdict]}
    </Badge>
  );
}

function Jackpot({ amount, wins }: Report["jackpot"]): ReactNode {
  const { money, dateTime } = useFormat();
  return (
    <Panel title={`Jackpot now: ${money(amount)}`}>
      {wins.length === 0 ? (
        <Text size="sm">
          Nobody has won it with real money yet. Its last 20 wins will show here.
        </Text>
      ) : (
        <DataTable
          rows={wins}
          keyOf={(win) => win.roundId}
          columns={[
            { title: "Won", cell: (win) => dateTime(win.wonAt) },
            { title: "Round", cell: (win) => <RoundLink id={win.roundId} /> },
            { title: "Game", cell: (win) => win.gameName },
            { title: "Prize", numeric: true, cell: (win) => money(win.amount) },
          ]}
        />
      )}
    </Panel>
  );
}

function MaximumWin({ maximumWin }: Report): ReactNode {
  const { money } = useFormat();
  return (
    <Panel title={`Maximum win: ${money(maximumWin)}`}>
      {useMay()("site.view") && (
        <Anchor component={Link} href="/settings?section=maximumWin" size="sm">
          Open this setting
        </Anchor>
      )}
    </Panel>
  );
}
