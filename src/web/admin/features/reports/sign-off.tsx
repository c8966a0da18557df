import { Anchor, Button, Group, Paper, Text } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import type { Statement } from "#contract/admin/reports";
import { useFormat } from "../../session/use-format.ts";
import { useMay } from "../../session/use-staff.ts";
import { ConfirmModal } from "../../ui/confirm-modal.tsx";
import { useAction } from "../../ui/use-action.ts";
import { discardSignature, signMonth } from "./use-reports.ts";

interface SignOffProps {
  month: string;
  statement: Statement;
}

export function SignOff({ month, statement }: SignOffProps): ReactNode {
  const others = statement.monthsToConfirm.filter((other) => other !== month);
  return (
    <>
      {others.map((other) => (
        <Anchor key={other} component={Link} href={`/statement?month=${other}`} size="sm">
          {other} waits for a second signature
        </Anchor>
      ))}
      {!statement.isOpen && (
        <Paper p="md">
          <Group justify="space-between">
            <Standing {...statement} />
            {!statement.signOff?.confirmedBy && <Actions month={month} statement={statement} />}
          </Group>
        </Paper>
      )}
    </>
  );
}

function Standing({ signOff }: Statement): ReactNode {
  const { dateTime } = useFormat();
  if (!signOff) return <Text size="sm">Not signed off. It takes two people.</Text>;
  const { preparedBy, confirmedBy, at } = signOff;
  return (
    <Text size="sm">
      {confirmedBy
        ? `Signed off by ${preparedBy} and ${confirmedBy} on ${dateTime(at)}. These figures are final.`
        : `Signed by ${preparedBy} on ${dateTime(at)}. It waits for a second person.`}
    </Text>
  );
}

function Actions({
  month,
  statement: { signOff, fingerprint, monthsToConfirm },
}: SignOffProps): ReactNode {
  const [isConfirming, setConfirming] = useState(false);
  const sign = (): Promise<unknown> => signMonth({ month, fingerprint });
  const signing = useAction(sign, { refresh: "reports", done: "Signed." });
  const discarding = useAction(() => discardSignature({ month }), { refresh: "reports" });
  if (!useMay()("reports.sign")) return null;
  return (
    <Group gap="xs">
      {monthsToConfirm.includes(month) && (
        <Button
          variant="default"
          loading={discarding.isPending}
          onClick={() => discarding.mutate()}
        >
          {signOff ? "Discard the signature" : "Discard a signature of earlier figures"}
        </Button>
      )}
      <Button
        loading={signing.isPending}
        onClick={() => (signOff ? setConfirming(true) : signing.mutate())}
      >
        {signOff ? "Sign as the second person" : "Sign this month"}
      </Button>
      {isConfirming && (
        <ConfirmModal
          title={`Sign ${month} off`}
          label="Sign it off"
          run={sign}
          refresh="reports"
          onClose={() => setConfirming(false)}
        >
          The statement and its rates can then never change. A later correction is a line in the
          open month.
        </ConfirmModal>
      )}
    </Group>
  );
}
