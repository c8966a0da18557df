import { Paper, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { useFormat } from "../../session/use-format.ts";

export function Message({
  isOurs,
  author,
  text,
  sentAt,
}: {
  isOurs: boolean;
  author: string;
  text: string;
  sentAt: string;
}): ReactNode {
  return (
    <Paper
      px="sm"
      py={6}
      maw="80%"
      ml={isOurs ? "auto" : 0}
      mr={isOurs ? 0 : "auto"}
      bg={isOurs ? "var(--mantine-primary-color-light)" : undefined}
    >
      <Text size="sm" style={{ whiteSpace: "pre-wrap", overflowWrap: "anywhere" }}>
        {text}
      </Text>
      <Text size="xs" c="dimmed">
        {author} · {useFormat().dateTime(sentAt)}
      </Text>
    </Paper>
  );
}
