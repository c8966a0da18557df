import { Button, Group, Text, TextInput } from "@mantine/core";
import { useForm } from "@mantine/form";
import { type ReactNode, useState } from "react";
import { useParams } from "wouter";
import type * as contract from "#contract/admin/sports";
import type { ReplyOf } from "#contract/endpoint";
import { useFormat } from "../../session/use-format.ts";
import { useMay } from "../../session/use-staff.ts";
import { DataTable } from "../../ui/data-table.tsx";
import { FormModal } from "../../ui/form-modal.tsx";
import { Loaded } from "../../ui/loaded.tsx";
import { Page } from "../../ui/page.tsx";
import { PlayerLink } from "../../ui/player-link.tsx";
import { RoundLink } from "../../ui/round-link.tsx";
import { SaveForm } from "../../ui/save-form.tsx";
import { SectionTitle } from "../../ui/section-title.tsx";
import { matchName, resultText, selectionName, sportNames } from "../../ui/sports-names.ts";
import { FeedQuestion } from "./feed-question.tsx";
import { FixtureEditor } from "./fixture-editor.tsx";
import { type FixtureProps, FixtureState } from "./fixture-state.tsx";
import { MarketTable, SuspendButton } from "./market-table.tsx";
import { Proposal, ResultButtons } from "./result-actions.tsx";
import { setLiabilityCap, useFixture } from "./use-sports.ts";

type Detail = ReplyOf<typeof contract.readFixture>;

export function FixturePage(): ReactNode {
  const { id = "" } = useParams();
  const query = useFixture(id);
  return <Loaded query={query}>{(fixture) => <FixtureDetail fixture={fixture} />}</Loaded>;
}

function FixtureDetail({ fixture }: { fixture: Detail }): ReactNode {
  const { money, dateTime } = useFormat();
  const may = useMay();
  const { sport, league, startsAt, feed, result, proposal, question, state } = fixture;
  const facts = [sportNames[sport], league, dateTime(startsAt), feed && `${feed} feed`];
  const actions = (
    <>
      {may("sports.edit") && state === "upcoming" && <EditButtons fixture={fixture} />}
      {may("sports.results") && <ResultButtons fixture={fixture} />}
    </>
  );
  return (
    <Page
      title={matchName(fixture)}
      description={facts.filter(Boolean).join(" · ")}
      actions={actions}
    >
      <Group>
        <FixtureState fixture={fixture} />
        {result && <Text fw={600}>Result: {resultText(result)}</Text>}
      </Group>
      {question && <FeedQuestion fixture={fixture} question={question} />}
      {proposal && <Proposal fixture={fixture} proposal={proposal} />}
      <SectionTitle>
        Liability, against a cap of {money(fixture.liabilityCap)} a selection
      </SectionTitle>
      <MarketTable fixture={fixture} />
      <SectionTitle>Latest bets</SectionTitle>
      <LatestBets fixture={fixture} />
    </Page>
  );
}

function LatestBets({ fixture }: { fixture: Detail }): ReactNode {
  const { money, dateTime } = useFormat();
  const backedIn = ({ legs }: Detail["latestBets"][number]): string => {
    const leg = legs.find(({ match }) => match.id === fixture.id);
    const name = leg ? selectionName(fixture, leg.selection) : "";
    return legs.length > 1 ? `${name}, in an accumulator of ${legs.length}` : name;
  };
  return (
    <DataTable
      rows={fixture.latestBets}
      keyOf={({ id }) => id}
      empty="No real money is on this match."
      columns={[
        { title: "Round", cell: (bet) => <RoundLink id={bet.roundId} /> },
        { title: "Player", cell: (bet) => <PlayerLink player={bet.player} /> },
        { title: "Placed", cell: (bet) => dateTime(bet.placedAt) },
        { title: "Selection", cell: backedIn },
        { title: "Status", cell: (bet) => bet.status.replace("_", " ") },
        { title: "Odds", numeric: true, cell: (bet) => bet.odds },
        { title: "Stake", numeric: true, cell: (bet) => money(bet.stake) },
        {
          title: "Payout",
          numeric: true,
          cell: (bet) => bet.status !== "open" && money(bet.payout),
        },
      ]}
    />
  );
}

function EditButtons({ fixture }: FixtureProps): ReactNode {
  const [modal, setModal] = useState<"edit" | "cap">();
  const close = (): void => setModal(undefined);
  return (
    <>
      <Button onClick={() => setModal("edit")}>Edit prices</Button>
      <SuspendButton fixture={fixture} />
      <Button variant="default" onClick={() => setModal("cap")}>
        Set the cap
      </Button>
      {modal === "edit" && <FixtureEditor fixture={fixture} onClose={close} />}
      {modal === "cap" && <CapModal fixture={fixture} onClose={close} />}
    </>
  );
}

function CapModal({ fixture, onClose }: FixtureProps & { onClose(): void }): ReactNode {
  const liabilityCap = fixture.hasOwnCap ? fixture.liabilityCap : "";
  const form = useForm({ initialValues: { liabilityCap } });
  return (
    <FormModal title="Liability cap" onClose={onClose}>
      <SaveForm
        form={form}
        version={fixture.version}
        refresh="sports"
        onSaved={onClose}
        save={(values, version) => setLiabilityCap(fixture.id, { ...values, version })}
      >
        <TextInput
          label="Most that one selection may lose you"
          description="Leave it empty to follow the site's setting. Bets already placed stand."
          leftSection={useFormat().symbol}
          data-autofocus
          {...form.getInputProps("liabilityCap")}
        />
      </SaveForm>
    </FormModal>
  );
}
