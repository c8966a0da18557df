import { Alert, Button, Text } from "@mantine/core";
import { type ReactNode, useState } from "react";
import type { Question } from "#contract/admin/sports";
import { useFormat } from "../../session/use-format.ts";
import { useMay } from "../../session/use-staff.ts";
import { ReasonModal } from "../../ui/reason-modal.tsx";
import { resultText } from "../../ui/sports-names.ts";
import type { FixtureProps } from "./fixture-state.tsx";
import { answerQuestion } from "./use-sports.ts";

const answers: Partial<Record<Question["kind"], string>> = {
  moved: "Accept the new time",
  corrected: "Keep our result",
};

function explain(question: Question, dateTime: (moment: string) => string): string {
  switch (question.kind) {
    case "moved":
      return `The feed now gives ${dateTime(question.startsAt)} as the start. Accept that and the bets stand, or void the match.`;
    case "extra_time":
      return `The feed gives ${resultText(question.score)}, which may include extra time. Enter the score after 90 minutes and stoppage time.`;
    case "corrected":
      return `The feed now gives ${resultText(question.score)}. Check the official source, then correct the score or keep ours.`;
    case "no_result":
      return "The feed has given no result in six hours. Enter the score, or void the match if it was not played.";
  }
}

export function FeedQuestion({
  fixture,
  question,
}: FixtureProps & { question: Question }): ReactNode {
  const { dateTime } = useFormat();
  const [isAnswering, setAnswering] = useState(false);
  const answer = useMay()("sports.results") && answers[question.kind];
  return (
    <Alert color="yellow">
      <Text size="sm">{explain(question, dateTime)}</Text>
      {answer && (
        <Button mt="xs" variant="default" onClick={() => setAnswering(true)}>
          {answer}
        </Button>
      )}
      {answer && isAnswering && (
        <ReasonModal
          title={answer}
          label="Let the bets stand"
          refresh="sports"
          onClose={() => setAnswering(false)}
          run={(reason) => answerQuestion(fixture.id, { reason, version: fixture.version })}
        />
      )}
    </Alert>
  );
}
