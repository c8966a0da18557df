import { Text } from "@mantine/core";
import type { ReactNode } from "react";
import { useFormat } from "../../session/use-format.ts";
import { useBooksCheck } from "./use-books-check.ts";

export function BooksCheck(): ReactNode {
  const { dateTime } = useFormat();
  const { data } = useBooksCheck();
  if (!data) return null;
  const { checkedAt, sealedAt, recountedSince } = data;
  return (
    <Text size="xs" c="dimmed">
      {checkedAt
        ? `The books were last checked on ${dateTime(checkedAt)}.`
        : "The books have not had their first nightly check."}
      {sealedAt && ` They are sealed up to ${dateTime(sealedAt)}.`}
      {recountedSince && ` All that is sealed has been counted since ${dateTime(recountedSince)}.`}
    </Text>
  );
}
