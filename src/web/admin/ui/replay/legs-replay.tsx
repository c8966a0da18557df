import { Text } from "@mantine/core";
import type { ReactNode } from "react";
import type { SportsBet } from "#contract/sports";
import { DataTable } from "../data-table.tsx";
import { kindNames, matchName, resultText, selectionName } from "../sports-names.ts";

export function LegsReplay({ legs, status }: SportsBet): ReactNode {
  return (
    <>
      {status === "cashed_out" && (
        <Text size="sm">
          The player cashed this bet out, so later results do not change its payout.
        </Text>
      )}
      <LegTable legs={legs} />
    </>
  );
}

function LegTable({ legs }: Pick<SportsBet, "legs">): ReactNode {
  return (
    <DataTable
      rows={legs}
      keyOf={(leg) => leg.match.id}
      columns={[
        { title: "Match", cell: ({ match }) => matchName(match) },
        { title: "Market", cell: ({ selection }) => kindNames[selection.kind] },
        { title: "Selection", cell: ({ match, selection }) => selectionName(match, selection) },
        { title: "Odds", numeric: true, cell: ({ selection }) => selection.odds },
        { title: "Result", cell: ({ match }) => resultText(match.result) },
        { title: "Verdict", cell: ({ verdict }) => verdict?.replace("_", " ") },
      ]}
    />
  );
}
