import { Anchor, Button, Group, SegmentedControl, Text } from "@mantine/core";
import { Plus, Upload } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import type { DeskFilter, FixtureRow } from "#contract/admin/sports";
import { SPORTS } from "#maths/sports/markets";
import { useFormat } from "../../session/use-format.ts";
import { useMay } from "../../session/use-staff.ts";
import { type Column, PagedTable } from "../../ui/data-table.tsx";
import { ExportLink } from "../../ui/export-link.tsx";
import { FilterSearch, FilterSelect, useFilters } from "../../ui/filters.tsx";
import { Page } from "../../ui/page.tsx";
import { matchName, resultText, sportNames } from "../../ui/sports-names.ts";
import { FixtureEditor } from "./fixture-editor.tsx";
import { FixtureState } from "./fixture-state.tsx";
import { ImportModal } from "./import-modal.tsx";
import { ShareOfCap } from "./share-of-cap.tsx";
import { useFixtureRows } from "./use-sports.ts";

const views: { value: DeskFilter["show"]; label: string }[] = [
  { value: "upcoming", label: "Upcoming" },
  { value: "started", label: "Started" },
  { value: "confirm", label: "To confirm" },
  { value: "questions", label: "Feed questions" },
  { value: "finished", label: "Finished" },
];

export function FixturesPage(): ReactNode {
  const [filters, setFilters] = useFilters("show", "sport", "search");
  const show = views.find(({ value }) => value === filters.show)?.value ?? "upcoming";
  const query = {
    show,
    sport: SPORTS.find((name) => name === filters.sport),
    search: filters.search,
  };
  const fixtures = useFixtureRows(query);
  return (
    <Page
      title="Sportsbook"
      description="Real money only. Liability is what the costliest selection could pay, less the open stakes on its market."
      actions={<Actions />}
    >
      <Group align="end">
        <SegmentedControl
          data={views}
          value={show}
          onChange={(value) => setFilters({ show: value })}
        />
        <FilterSelect filter="sport" label="Sport" all="All sports" names={sportNames} />
        <FilterSearch filter="search" label="Team or league" maxLength={60} />
      </Group>
      <PagedTable
        query={fixtures}
        columns={useColumns(show)}
        keyOf={({ id }) => id}
        empty="No such fixtures."
      />
    </Page>
  );
}

function useColumns(show: DeskFilter["show"]): Column<FixtureRow>[] {
  const { money, dateTime } = useFormat();
  const winnerOdds = ({ markets }: FixtureRow): string | undefined =>
    markets
      .find(({ kind, isWithdrawn }) => kind === "winner" && !isWithdrawn)
      ?.selections.map(({ odds }) => odds)
      .join(" / ");
  return [
    {
      title: "Match",
      cell: (fixture) => (
        <>
          <Anchor component={Link} href={`/sports/${fixture.id}`} inherit>
            {matchName(fixture)}
          </Anchor>
          <Text size="xs" c="dimmed">
            {sportNames[fixture.sport]} · {fixture.league}
            {fixture.feed && ` · ${fixture.feed} feed`}
          </Text>
        </>
      ),
    },
    { title: "Starts", cell: (fixture) => dateTime(fixture.startsAt) },
    { title: "State", cell: (fixture) => <FixtureState fixture={fixture} /> },
    show === "upcoming"
      ? { title: "Winner odds", cell: winnerOdds }
      : { title: "Result", cell: ({ proposal, result }) => resultText(proposal?.result ?? result) },
    { title: "Bets", numeric: true, cell: (fixture) => fixture.bets },
    { title: "Stakes", numeric: true, cell: (fixture) => money(fixture.stakes) },
    { title: "Liability", numeric: true, cell: (fixture) => money(fixture.liability) },
    {
      title: "Of the cap",
      cell: (fixture) => <ShareOfCap liability={fixture.liability} cap={fixture.liabilityCap} />,
    },
  ];
}

function Actions(): ReactNode {
  const [modal, setModal] = useState<"add" | "import">();
  const close = (): void => setModal(undefined);
  const mayEdit = useMay()("sports.edit");
  return (
    <>
      <ExportLink path="sports/fixtures" />
      {mayEdit && (
        <>
          <Button
            variant="default"
            leftSection={<Upload size={16} />}
            onClick={() => setModal("import")}
          >
            Import
          </Button>
          <Button leftSection={<Plus size={16} />} onClick={() => setModal("add")}>
            Add a fixture
          </Button>
        </>
      )}
      {modal === "add" && <FixtureEditor onClose={close} />}
      {modal === "import" && <ImportModal onClose={close} />}
    </>
  );
}
