import { Text } from "@mantine/core";
import type { ReactNode } from "react";
import type { FlagStatus } from "#contract/admin/harm";
import type { Sign } from "#contract/harm";
import { useFormat } from "../../session/use-format.ts";

export const statusNames: Record<FlagStatus, string> = {
  open: "Open",
  watched: "Watched",
  lifted: "Lifted",
};

export function Signs({ signs }: { signs: Sign[] }): ReactNode {
  const { money } = useFormat();
  return signs.map(({ kind, count, amount }) => {
    const texts: Record<Sign["kind"], string> = {
      chasing: `Chasing losses: ${count} deposits in a day, ${money(amount)} in all, each after losing the one before`,
      rising: `Rising stakes: ${money(amount)} a day, ${count} times as much as before`,
      nights: `Long nights: ${count} in a week, with 3 hours' play or more after midnight`,
      failed_deposits: `Failed deposits: ${count} in a day, ${money(amount)} in all`,
      cancelled_withdrawals: `Cancelled withdrawals: ${count} in a week, ${money(amount)} in all`,
    };
    return (
      <Text key={kind} size="sm">
        {texts[kind]}
      </Text>
    );
  });
}
