import { Button } from "@mantine/core";
import type { ReactNode } from "react";
import type { FixtureRow } from "#contract/admin/sports";
import { useFormat } from "../../session/use-format.ts";
import { useMay } from "../../session/use-staff.ts";
import { DataTable } from "../../ui/data-table.tsx";
import { kindNames, selectionName } from "../../ui/sports-names.ts";
import { StateBadge } from "../../ui/state-badge.tsx";
import { useAction } from "../../ui/use-action.ts";
import type { FixtureProps } from "./fixture-state.tsx";
import { ShareOfCap } from "./share-of-cap.tsx";
import { setSuspension } from "./use-sports.ts";

type Market = FixtureRow["markets"][number];

export function MarketTable({ fixture }: FixtureProps): ReactNode {
  const { money } = useFormat();
  const maySuspend = useMay()("sports.edit") && fixture.state === "upcoming";
  const rows = fixture.markets.flatMap((market) =>
    market.selections.map((selection, index) => ({ ...selection, heads: index === 0 && market })),
  );
  return (
    <DataTable
      rows={rows}
      keyOf={({ id }) => id}
      columns={[
        { title: "Market", cell: ({ heads }) => heads && <b>{kindNames[heads.kind]}</b> },
        { title: "Selection", cell: (row) => selectionName(fixture, row) },
        { title: "Odds", numeric: true, cell: (row) => row.odds },
        { title: "Bets", numeric: true, cell: (row) => row.bets },
        { title: "Stakes", numeric: true, cell: (row) => money(row.stakes) },
        { title: "Open bets could pay", numeric: true, cell: (row) => money(row.openPayouts) },
        { title: "Liability", numeric: true, cell: (row) => money(row.liability) },
        {
          title: "Of the cap",
          cell: (row) => <ShareOfCap liability={row.liability} cap={fixture.liabilityCap} />,
        },
        {
          title: "Betting",
          cell: ({ heads }) =>
            heads && (
              <>
                <MarketState market={heads} />{" "}
                {maySuspend && !heads.isWithdrawn && (
                  <SuspendButton fixture={fixture} market={heads} />
                )}
              </>
            ),
        },
      ]}
    />
  );
}

function MarketState({ market }: { market: Market }): ReactNode {
  if (market.isOpen) return <StateBadge tone="active">Open</StateBadge>;
  const closed = market.isSuspended ? "Suspended" : "Closed";
  return <StateBadge tone="inactive">{market.isWithdrawn ? "Withdrawn" : closed}</StateBadge>;
}

/** For one market, or without one for the whole match. */
export function SuspendButton({ fixture, market }: FixtureProps & { market?: Market }): ReactNode {
  const { isSuspended } = market ?? fixture;
  const toggle = useAction(
    () =>
      setSuspension(fixture.id, {
        isSuspended: !isSuspended,
        market: market && { kind: market.kind, line: market.line },
      }),
    { refresh: "sports" },
  );
  return (
    <Button
      variant="default"
      size={market ? "compact-xs" : undefined}
      loading={toggle.isPending}
      onClick={() => toggle.mutate()}
    >
      {isSuspended ? "Reopen" : "Suspend"}
      {!market && " the match"}
    </Button>
  );
}
