import { Alert, Paper, Progress, Text } from "@mantine/core";
import type { ReactNode } from "react";
import type { FeedDesk } from "#contract/admin/odds-feed";
import { useFormat } from "../../session/use-format.ts";
import { useSite } from "../../session/use-staff.ts";
import { DataTable } from "../../ui/data-table.tsx";
import { Loaded } from "../../ui/loaded.tsx";
import { Page } from "../../ui/page.tsx";
import { SectionTitle } from "../../ui/section-title.tsx";
import { sportNames } from "../../ui/sports-names.ts";
import { FeedForm } from "./feed-form.tsx";
import { useFeed } from "./use-feed.ts";

export function FeedPage(): ReactNode {
  return (
    <Page title="Odds feed" description="Pre-match prices and results from The Odds API.">
      <Loaded query={useFeed()}>
        {({ feed }) => (feed ? <Connected feed={feed} /> : <NotConnected />)}
      </Loaded>
    </Page>
  );
}

function NotConnected(): ReactNode {
  const isDemo = useSite().mode === "demo";
  return (
    <Alert title="No feed is connected">
      Get a key from the-odds-api.com, set ODDS_API_KEY on the server and restart it. Then choose
      leagues, bookmakers and your margin here.
      {isDemo && " Until then, the demo lists fictional matches."}
    </Alert>
  );
}

function Connected({ feed }: { feed: FeedDesk }): ReactNode {
  const { problem, readEveryMinutes, choices } = feed;
  return (
    <>
      {problem && <Alert color="red">{problem}</Alert>}
      {readEveryMinutes !== null && readEveryMinutes >= choices.staleMinutes && (
        <Alert color="yellow">
          Matches will be off sale between readings. The quota allows a reading every{" "}
          {readEveryMinutes} minutes, and prices are stale after {choices.staleMinutes}. Follow
          fewer leagues or markets, or take a larger plan.
        </Alert>
      )}
      <Quota feed={feed} />
      <SectionTitle>Followed leagues</SectionTitle>
      <Leagues feed={feed} />
      <SectionTitle>Settings</SectionTitle>
      <FeedForm feed={feed} />
    </>
  );
}

function Quota({ feed }: { feed: FeedDesk }): ReactNode {
  const { dateTime } = useFormat();
  const { creditsLeft, creditsUsed, resetsAt, readEveryMinutes } = feed;
  if (creditsLeft === null) return <Text size="sm">The feed has not yet given its quota.</Text>;
  const plan = creditsLeft + (creditsUsed ?? 0);
  return (
    <Paper p="md" maw={860}>
      <Text fw={600}>
        {creditsLeft.toLocaleString("en")} of {plan.toLocaleString("en")} credits left
      </Text>
      <Progress my="xs" value={(100 * creditsLeft) / (plan || 1)} aria-label="Credits left" />
      <Text size="sm" c="dimmed">
        They are renewed on {dateTime(resetsAt)}.
        {readEveryMinutes !== null && ` Prices are read every ${readEveryMinutes} min.`}
      </Text>
    </Paper>
  );
}

function Leagues({ feed: { leagues, choices } }: { feed: FeedDesk }): ReactNode {
  const { dateTime } = useFormat();
  return (
    <DataTable
      rows={leagues.filter(({ key }) => choices.leagues.includes(key))}
      keyOf={({ key }) => key}
      empty="Choose leagues below."
      columns={[
        { title: "League", cell: ({ title }) => title },
        { title: "Sport", cell: ({ sport }) => sportNames[sport] },
        { title: "Prices read", cell: ({ readAt }) => (readAt ? dateTime(readAt) : "Not yet") },
        { title: "Matches", numeric: true, cell: ({ listed }) => listed },
        {
          title: "Left out: no price, moved or listed",
          numeric: true,
          cell: ({ leftOut }) => leftOut,
        },
        {
          title: "State",
          cell: ({ isInSeason, problem }) =>
            isInSeason ? (problem ?? "Followed") : "Out of season",
        },
      ]}
    />
  );
}
