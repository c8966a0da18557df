import { Grid, Stack } from "@mantine/core";
import type { ReactNode } from "react";
import type { PlayerDetail } from "#contract/admin/players";
import type { PlayerProtection } from "#contract/admin/protection";
import type { Limit } from "#contract/protection";
import { useFormat } from "../../session/use-format.ts";
import { useMay } from "../../session/use-staff.ts";
import { DataTable } from "../../ui/data-table.tsx";
import { FactList } from "../../ui/fact-list.tsx";
import { Loaded } from "../../ui/loaded.tsx";
import { Panel } from "../../ui/panel.tsx";
import { ProtectionActions, periodNames } from "./protection-actions.tsx";
import { usePlayerProtection } from "./use-protection.ts";

const identities = {
  none: "Not submitted",
  pending: "Pending review",
  verified: "Verified",
  rejected: "Rejected",
};

export function Protection({ player }: { player: PlayerDetail }): ReactNode {
  const { dateTime } = useFormat();
  const mayProtect = useMay()("players.protect");
  const query = usePlayerProtection(player.id);
  return (
    <Loaded query={query}>
      {(protection) => (
        <Grid>
          <Grid.Col span={4}>
            <Panel title="Standing">
              <Standing {...protection} />
              {mayProtect && <ProtectionActions player={player} />}
            </Panel>
          </Grid.Col>
          <Grid.Col span={8}>
            <Stack>
              <Limits limits={protection.limits} />
              <DataTable
                rows={protection.history}
                keyOf={(row) => row.id}
                empty="No changes yet."
                columns={[
                  { title: "Time", cell: ({ at }) => dateTime(at) },
                  { title: "Change", cell: ({ detail }) => detail },
                  { title: "By", cell: ({ staff }) => staff ?? "The player" },
                ]}
              />
            </Stack>
          </Grid.Col>
        </Grid>
      )}
    </Loaded>
  );
}

function Standing(protection: PlayerProtection): ReactNode {
  const { dateTime } = useFormat();
  const { kind, until } = protection.break ?? {};
  return (
    <FactList
      facts={{
        Identity: identities[protection.identity],
        Break: until ? (
          <strong>
            {kind === "exclusion" ? "Excluded" : "Time-out"} until {dateTime(until)}
          </strong>
        ) : (
          "None"
        ),
        "Restricted list": protection.isRestricted ? <strong>Blocked</strong> : "No match",
        "Reality check": `Every ${protection.realityMinutes} minutes`,
        Marketing: protection.acceptsMarketing ? "Agreed" : "Not agreed",
      }}
    />
  );
}

function Limits({ limits }: { limits: Limit[] }): ReactNode {
  const { money, dateTime } = useFormat();
  const describeRaise = ({ raise }: Limit): ReactNode =>
    raise && `${raise.amount ? money(raise.amount) : "Removal"}, from ${dateTime(raise.readyAt)}`;
  return (
    <DataTable
      rows={limits}
      keyOf={({ kind, period }) => `${kind} ${period}`}
      empty="No limits are set."
      columns={[
        { title: "Limit", cell: ({ kind, period }) => `${periodNames[period]} ${kind}` },
        { title: "Amount", numeric: true, cell: ({ amount }) => money(amount) },
        { title: "Used", numeric: true, cell: ({ used }) => money(used) },
        { title: "Left", numeric: true, cell: ({ left }) => money(left) },
        { title: "Player asks for", cell: describeRaise },
      ]}
    />
  );
}
