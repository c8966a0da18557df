import { SegmentedControl, SimpleGrid, Stack, Text, TextInput } from "@mantine/core";
import { useForm } from "@mantine/form";
import type { ReactNode } from "react";
import type { PriceTable } from "#contract/admin/lottery";
import { readHundredths, showHundredths } from "#maths/hundredths";
import { LOTTERY_KINDS, type LotteryKind, lotteries } from "#maths/lottery/lotteries";
import type { Play } from "#maths/lottery/plays";
import { LOWEST_RETURN, oddsOf, PRIZE_MODES, readPrizeMode, returnOf } from "#maths/lottery/prices";
import { playName } from "#shared/play-names.ts";
import { useMay } from "../../session/use-staff.ts";
import { type Column, DataTable } from "../../ui/data-table.tsx";
import { useFilters } from "../../ui/filters.tsx";
import { Loaded } from "../../ui/loaded.tsx";
import { Page } from "../../ui/page.tsx";
import { SaveForm } from "../../ui/save-form.tsx";
import { kindNames, savePriceTable, usePriceTables } from "./use-lottery.ts";

export function PricesPage(): ReactNode {
  const [{ mode = "" }, setFilters] = useFilters("mode");
  const prizeMode = readPrizeMode(mode) ?? "Elott";
  return (
    <Page
      title="Lottery prices"
      description="Odds follow from each target return. A link can name any prize mode, so players can reach all four tables. Sold tickets keep their odds."
    >
      <SegmentedControl
        w="fit-content"
        data={[...PRIZE_MODES]}
        value={prizeMode}
        onChange={(value) => setFilters({ mode: value })}
      />
      <Loaded query={usePriceTables()}>
        {(tables) =>
          tables.map((table) => (
            <div key={table.prizeMode} hidden={table.prizeMode !== prizeMode}>
              <TableEditor table={table} />
            </div>
          ))
        }
      </Loaded>
    </Page>
  );
}

function TableEditor({ table }: { table: PriceTable }): ReactNode {
  const form = useForm({ initialValues: { returns: table.returns } });
  return (
    <SaveForm
      form={form}
      version={table.version}
      refresh="lottery"
      label={`Save ${table.prizeMode}`}
      readOnly={!useMay()("lottery.edit")}
      save={({ returns }, version) => savePriceTable({ ...table, returns, version })}
    >
      <SimpleGrid cols={3}>
        {LOTTERY_KINDS.map((kind) => (
          <Stack key={kind} gap="xs">
            <TextInput
              label={`${kindNames[kind]} target return`}
              rightSection="%"
              {...form.getInputProps(`returns.${kind}`)}
            />
            <Odds kind={kind} typedReturn={form.values.returns[kind]} />
          </Stack>
        ))}
      </SimpleGrid>
    </SaveForm>
  );
}

function Odds({ kind, typedReturn }: { kind: LotteryKind; typedReturn: string }): ReactNode {
  const target = readHundredths(typedReturn.replace("%", ""));
  const isNumber = target > 0 && target <= 10_000;
  const columns: Column<Play>[] = [
    { title: "Play", cell: (play) => playName(play.code) },
    {
      title: "Odds",
      numeric: true,
      cell: (play) => showHundredths(oddsOf(play, play.examples[0], target)),
    },
    {
      title: "Return",
      numeric: true,
      cell: (play) => <LowestReturn play={play} target={target} />,
    },
  ];
  return (
    <DataTable
      rows={isNumber ? lotteries[kind].plays : []}
      columns={columns}
      keyOf={({ code }) => code}
      empty="Give a percentage from 75 to 99."
    />
  );
}

function LowestReturn({ play, target }: { play: Play; target: number }): ReactNode {
  const lowest = Math.min(...play.examples.map((pick) => returnOf(play, pick, target)));
  const isTooLow = lowest < LOWEST_RETURN;
  return (
    <Text span size="sm" fw={isTooLow ? 700 : undefined}>
      {showHundredths(lowest)}%{isTooLow && " (too low)"}
    </Text>
  );
}
