import type { ReactNode } from "react";
import type { RoundDetail } from "#contract/admin/rounds";
import { FactList } from "../fact-list.tsx";
import { spacedName } from "../spaced-name.ts";

export function StoredFacts({ bet, outcome }: RoundDetail): ReactNode {
  return <FactList facts={{ ...factsOf("Bet", bet), ...factsOf("Outcome", outcome) }} />;
}

function factsOf(label: string, stored: unknown): Record<string, string> {
  if (stored === null) return {};
  if (!isRecord(stored)) return { [label]: inWords(stored) };
  const fields = Object.entries(stored);
  return Object.fromEntries(
    fields.map(([name, value]) => [`${label}: ${spacedName(name)}`, inWords(value)]),
  );
}

function inWords(value: unknown): string {
  if (Array.isArray(value)) {
    return value.map(inWords).join(value.some((item) => item instanceof Object) ? " · " : ", ");
  }
  if (isRecord(value)) {
    const fields = Object.entries(value).map(
      ([name, item]) => `${spacedName(name)} ${inWords(item)}`,
    );
    return fields.join(", ");
  }
  if (typeof value === "boolean") return value ? "yes" : "no";
  return String(value ?? "none");
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return value instanceof Object && !Array.isArray(value);
}
