import { Button, Group, Text } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { ReasonModal } from "./reason-modal.tsx";
import { type AfterAction, useAction } from "./use-action.ts";

interface ResultDecisionProps extends AfterAction {
  confirm(): Promise<unknown>;
  discard(reason: string): Promise<unknown>;
  discardTitle: string;
  confirmLabel?: string;
  /** Why this person cannot confirm it. */
  obstacle?: string;
}

/** The second person's buttons, for a result that someone has entered. */
export function ResultDecision(props: ResultDecisionProps): ReactNode {
  const { confirm, discard, discardTitle, obstacle, refresh, done } = props;
  const [isDiscarding, setDiscarding] = useState(false);
  const confirming = useAction(confirm, { refresh, done });
  return (
    <Group gap="xs">
      <Button
        disabled={Boolean(obstacle)}
        loading={confirming.isPending}
        onClick={() => confirming.mutate()}
      >
        {props.confirmLabel ?? "Confirm and settle"}
      </Button>
      <Button variant="default" onClick={() => setDiscarding(true)}>
        Discard
      </Button>
      {obstacle && <Text size="sm">{obstacle}</Text>}
      {isDiscarding && (
        <ReasonModal
          title={discardTitle}
          label="Discard"
          refresh={refresh}
          run={discard}
          onClose={() => setDiscarding(false)}
        />
      )}
    </Group>
  );
}
