import { Alert, Button, Group, NativeSelect, Text, TextInput } from "@mantine/core";
import { hasLength, matches, useForm } from "@mantine/form";
import { type ReactNode, useState } from "react";
import type * as contract from "#contract/admin/sports";
import type { MatchResult } from "#maths/sports/settle";
import { useMay, useSite, useStaff } from "../../session/use-staff.ts";
import { FormModal } from "../../ui/form-modal.tsx";
import { optionsOf } from "../../ui/options.ts";
import { ReasonModal } from "../../ui/reason-modal.tsx";
import { ResultDecision } from "../../ui/result-decision.tsx";
import { SaveForm } from "../../ui/save-form.tsx";
import { resultText } from "../../ui/sports-names.ts";
import type { FixtureProps } from "./fixture-state.tsx";
import { confirmResult, discardResult, proposeResult } from "./use-sports.ts";

const sending = {
  label: "Send for confirmation",
  refresh: "sports",
  done: "Someone else must now confirm it.",
} as const;

const scoreHelp = {
  basketball: "Points, with overtime.",
  football: "Goals in 90 minutes and stoppage time.",
  boxing: "The official decision. A stoppage in round 8 is 7 rounds completed.",
  esports: "Maps won.",
};

function propose(id: string, result: MatchResult, reason: string, version: number): Promise<null> {
  return proposeResult(id, { result, reason, version });
}

export function ResultButtons({ fixture }: FixtureProps): ReactNode {
  const [modal, setModal] = useState<"score" | "void">();
  const close = (): void => setModal(undefined);
  const { id, state, result, proposal, version } = fixture;
  const isUndecided = !proposal && result !== "void";
  return (
    <>
      {isUndecided && state !== "upcoming" && (
        <Button onClick={() => setModal("score")}>
          {result ? "Correct the score" : "Enter the score"}
        </Button>
      )}
      {isUndecided && (
        <Button variant="default" onClick={() => setModal("void")}>
          Void the match
        </Button>
      )}
      {modal === "score" && <ScoreModal fixture={fixture} onClose={close} />}
      {modal === "void" && (
        <ReasonModal
          title="Void this match"
          {...sending}
          onClose={close}
          run={(reason) => propose(id, "void", reason, version)}
        >
          <Text size="sm">
            Betting stops now. Once a second person confirms, singles are refunded and accumulators
            count this leg as 1.00. That cannot be undone.
          </Text>
        </ReasonModal>
      )}
    </>
  );
}

function ScoreModal({ fixture, onClose }: FixtureProps & { onClose(): void }): ReactNode {
  const { id, sport, home, away } = fixture;
  const isBout = sport === "boxing";
  const isCount = matches(/^\s*\d{1,3}\s*$/, "Enter a whole number.");
  const form = useForm({
    initialValues: { home: "", away: "", winner: "", rounds: "", reason: "" },
    validate: {
      ...(isBout
        ? { winner: matches(/./, "Choose the decision."), rounds: isCount }
        : { home: isCount, away: isCount }),
      reason: hasLength({ min: 3, max: 500 }, "Use 3 to 500 characters."),
    },
  });

  function save({ winner, rounds, reason, ...typed }: typeof form.values, version: number) {
    const score = isBout
      ? { home: Number(winner === "home"), away: Number(winner === "away"), rounds: Number(rounds) }
      : { home: Number(typed.home), away: Number(typed.away) };
    return propose(id, score, reason, version);
  }

  return (
    <FormModal title="Final score" onClose={onClose}>
      <SaveForm form={form} version={fixture.version} {...sending} save={save} onSaved={onClose}>
        <Text size="sm">{scoreHelp[sport]}</Text>
        {isBout ? (
          <Group grow align="start">
            <NativeSelect
              label="Winner"
              data={optionsOf({ "": "Choose", home, away, draw: "A draw" })}
              {...form.getInputProps("winner")}
            />
            <TextInput label="Rounds completed" {...form.getInputProps("rounds")} />
          </Group>
        ) : (
          <Group grow align="start">
            <TextInput label={home} data-autofocus {...form.getInputProps("home")} />
            <TextInput label={away} {...form.getInputProps("away")} />
          </Group>
        )}
        <TextInput
          label={fixture.result ? "Why it changes" : "Where it was published"}
          {...form.getInputProps("reason")}
        />
      </SaveForm>
    </FormModal>
  );
}

export function Proposal({
  fixture,
  proposal: { by, why, result },
}: FixtureProps & { proposal: NonNullable<contract.FixtureRow["proposal"]> }): ReactNode {
  const score = `${fixture.home} v ${fixture.away}: ${resultText(result)}`;
  const mayDecide = useMay()("sports.results");
  return (
    <Alert title={`${by} entered this result`}>
      <Text size="lg" fw={600}>
        {score}
      </Text>
      <Text size="sm">{why}</Text>
      <Text size="sm" my="xs">
        A second person checks it against the official source.
        {fixture.result && " Wrong wins are taken back, as a debt where they were spent."}
      </Text>
      {mayDecide && <Decision fixture={fixture} />}
    </Alert>
  );
}

function Decision({ fixture: { id, version, proposal } }: FixtureProps): ReactNode {
  const isOwn = proposal?.by === useStaff().username;
  const isDemo = useSite().mode === "demo";
  const demoHint = isDemo ? " Sign in with the demo’s other staff login, admin or manager." : "";
  const confirm = (): Promise<unknown> => confirmResult(id, { version });
  const discard = (reason: string): Promise<unknown> => discardResult(id, { reason, version });

  return (
    <ResultDecision
      confirm={confirm}
      discard={discard}
      discardTitle="Discard this result"
      obstacle={isOwn ? `You entered it, so you cannot confirm it.${demoHint}` : undefined}
      refresh="sports"
      done="Confirmed. The bets are being settled."
    />
  );
}
