import { Code, Drawer, Group, Progress, Stack, Text } from "@mantine/core";
import type { ReactNode } from "react";
import type { DrawRow, readExposure } from "#contract/admin/lottery";
import { drawStateNames } from "#contract/admin/names";
import type { ReplyOf } from "#contract/endpoint";
import { pesos } from "#maths/money";
import { playName, showPick } from "#shared/play-names.ts";
import { useFormat } from "../../session/use-format.ts";
import { useMay } from "../../session/use-staff.ts";
import { type Column, DataTable } from "../../ui/data-table.tsx";
import { Loaded } from "../../ui/loaded.tsx";
import { SectionTitle } from "../../ui/section-title.tsx";
import { StateBadge } from "../../ui/state-badge.tsx";
import { DrawActions } from "./draw-actions.tsx";
import { useExposure } from "./use-lottery.ts";

type Detail = ReplyOf<typeof readExposure>;

const tones = {
  open: "active",
  waiting: "waiting",
  settling: "waiting",
  settled: "inactive",
  refunding: "waiting",
  cancelled: "inactive",
} as const;

export function DrawState({ draw }: { draw: DrawRow }): ReactNode {
  if (draw.proposal || draw.cancellation)
    return <StateBadge tone="waiting">Needs confirming</StateBadge>;
  const [tone, label] = [tones[draw.state], drawStateNames[draw.state]];
  return <StateBadge tone={tone}>{draw.isCorrected ? `${label}, corrected` : label}</StateBadge>;
}

export function DrawDrawer({ id, onClose }: { id: string; onClose(): void }): ReactNode {
  const query = useExposure(id);
  const draw = query.data?.draw;
  const title = draw ? `${draw.gameName}, ${draw.issue}` : "Draw";
  return (
    <Drawer opened position="right" size="lg" title={title} onClose={onClose}>
      <Loaded query={query}>{(detail) => <DrawDetail {...detail} />}</Loaded>
    </Drawer>
  );
}

function DrawDetail({ draw, exposure, liabilityCap }: Detail): ReactNode {
  const { money, dateTime } = useFormat();
  const mayDecide = useMay()("lottery.results");
  const shareOfCap = (liability: string): number =>
    Number((pesos(liability) * 100n) / pesos(liabilityCap));
  const columns: Column<Detail["exposure"][number]>[] = [
    { title: "Play", cell: (row) => playName(row.play) },
    { title: "Number", cell: (row) => showPick(row.number) },
    { title: "Stakes", numeric: true, cell: (row) => money(row.stakes) },
    { title: "Pays if it hits", numeric: true, cell: (row) => money(row.liability) },
    {
      title: "Of the cap",
      cell: ({ liability }) => (
        <Progress w={90} value={shareOfCap(liability)} aria-label="Share of the cap" />
      ),
    },
  ];

  return (
    <Stack>
      <Group gap="sm">
        <DrawState draw={draw} />
        <Text size="sm">
          {dateTime(draw.drawsAt)} · tickets {draw.tickets} · stakes {money(draw.stakes)} · payouts{" "}
          {money(draw.payouts)}
        </Text>
      </Group>
      {draw.numbers && <Text ff="monospace">{draw.numbers.join(" ")}</Text>}
      {draw.serverSeedHash && (
        <Text size="sm">
          Seed hash <Code>{draw.serverSeedHash}</Code>
        </Text>
      )}
      {mayDecide && <DrawActions draw={draw} />}
      <SectionTitle>Exposure, against a cap of {money(liabilityCap)} a number</SectionTitle>
      <DataTable
        rows={exposure}
        columns={columns}
        keyOf={({ play, number }) => `${play} ${number}`}
        empty="No real money is on this draw."
      />
    </Stack>
  );
}
