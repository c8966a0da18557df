import { Table } from "@mantine/core";
import type { ReactNode } from "react";

/** Labels and values, one pair a line. A missing value is left out. */
export function FactList({ facts }: { facts: Record<string, ReactNode> }): ReactNode {
  return (
    <Table
      withRowBorders={false}
      tabularNums
      verticalSpacing={2}
      horizontalSpacing={0}
      layout="fixed"
    >
      <Table.Tbody>
        {Object.entries(facts).map(
          ([label, value]) =>
            value !== null &&
            value !== undefined && (
              <Table.Tr key={label}>
                <Table.Th c="dimmed" fw={400} w="38%" scope="row">
                  {label}
                </Table.Th>
                <Table.Td ta="right" style={{ overflowWrap: "anywhere" }}>
                  {value}
                </Table.Td>
              </Table.Tr>
            ),
        )}
      </Table.Tbody>
    </Table>
  );
}
