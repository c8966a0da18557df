import { Paper, Stack } from "@mantine/core";
import type { ReactNode } from "react";
import { SectionTitle } from "./section-title.tsx";

export function Panel({ title, children }: { title: ReactNode; children: ReactNode }): ReactNode {
  return (
    <Paper p="md">
      <Stack gap="xs">
        <SectionTitle>{title}</SectionTitle>
        {children}
      </Stack>
    </Paper>
  );
}
