import { Alert, Code, Grid, Stack, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { useParams } from "wouter";
import type { RoundDetail } from "#contract/admin/rounds";
import { useFormat } from "../../session/use-format.ts";
import { FactList } from "../../ui/fact-list.tsx";
import { Loaded } from "../../ui/loaded.tsx";
import { Page } from "../../ui/page.tsx";
import { Panel } from "../../ui/panel.tsx";
import { PlayerLink } from "../../ui/player-link.tsx";
import { Replay } from "../../ui/replay/replay.tsx";
import { useRound } from "../../ui/replay/use-round.ts";
import { RoundLink } from "../../ui/round-link.tsx";
import { RoundActions } from "./round-actions.tsx";
import { RoundStatus } from "./round-status.tsx";
import { VendorCalls } from "./vendor-calls.tsx";

export function RoundPage(): ReactNode {
  const { id = "" } = useParams();
  const query = useRound(id);
  return (
    <Loaded query={query}>
      {(round) => (
        <Page key={id} title={`Round ${id}: ${round.gameName}`}>
          <Grid>
            <Grid.Col span={8}>
              <Stack>
                {round.vendor ? <VendorCalls id={id} {...round.vendor} /> : <Replay {...round} />}
                <Seeds {...round} />
              </Stack>
            </Grid.Col>
            <Grid.Col span={4}>
              <Panel title="The bet">
                <BetFacts {...round} />
                <RoundActions {...round} />
              </Panel>
            </Grid.Col>
          </Grid>
        </Page>
      )}
    </Loaded>
  );
}

function BetFacts(round: RoundDetail): ReactNode {
  const { dateTime, exactMoney } = useFormat();
  return (
    <FactList
      facts={{
        Player: <PlayerLink player={round.player} />,
        Money: round.isTrial ? "Trial credits" : null,
        Status: <RoundStatus status={round.status} />,
        Stake: exactMoney(round.stake),
        Payout: exactMoney(round.payout),
        Placed: dateTime(round.placedAt),
        Ended: round.settledAt && dateTime(round.settledAt),
        "Replaces round": round.replaces && <RoundLink id={round.replaces} />,
        "Replaced by round": round.replacedBy && <RoundLink id={round.replacedBy} />,
      }}
    />
  );
}

function Seeds({ fairness, matchesSeeds }: RoundDetail): ReactNode {
  if (!fairness) return null;
  return (
    <Panel title="Seeds">
      {matchesSeeds === false && (
        <Alert color="red" title="The seeds do not give the stored result">
          The stored round or the game's maths has been changed. Report this to the site's owner.
        </Alert>
      )}
      {matchesSeeds && (
        <Text size="sm">
          ✓ Recomputed from the seeds, and the result and the payout are the same.
        </Text>
      )}
      {fairness.serverSeed === null && (
        <Text size="sm" c="dimmed">
          The server seed is not revealed yet, so the result cannot be recomputed.
        </Text>
      )}
      <FactList
        facts={{
          "Server seed hash": <Code fz={11}>{fairness.serverSeedHash}</Code>,
          "Server seed": fairness.serverSeed && <Code fz={11}>{fairness.serverSeed}</Code>,
          "Beacon round": fairness.beacon && `${fairness.beacon.round} (${fairness.beacon.chain})`,
          "Client seed": fairness.clientSeed && <Code fz={11}>{fairness.clientSeed}</Code>,
          Nonce: fairness.nonce,
          "Maths version": fairness.mathsVersion,
        }}
      />
    </Panel>
  );
}
