import type { z } from "zod";
import { isRefusal, type Refusal } from "../refusal.ts";
import { refuse } from "./refusals.ts";

const DEEPEST_NESTING = 12;
// PostgreSQL stores neither a NUL nor half of a surrogate pair.
const UNSTORABLE = /\0|\p{Surrogate}/u;

const TYPE_NAMES: Record<string, string> = {
  string: "text, in quotes",
  number: "a number",
  int: "a whole number",
  boolean: "true or false",
  object: "a JSON object",
  record: "a JSON object",
  array: "a list",
};

const FORMAT_PROBLEMS: Record<string, string> = {
  datetime: "must be a whole date and time",
  date: "must be a whole date",
  email: "must be an e-mail address",
  url: "must be a web address",
};

/** Validates outside input. The refusal names the first field at fault, below `name` if given. */
export function readInput<Schema extends z.ZodType>(
  schema: Schema,
  input: unknown,
  name?: string,
): z.output<Schema> | Refusal {
  const root = name ? [name] : [];
  const unstorable = findUnstorable(input, root);
  if (isRefusal(unstorable)) return unstorable;

  const parsed = schema.safeParse(input);
  if (parsed.success) return parsed.data;
  // Parsed again for the wording, because passing options slows every parse that succeeds.
  const [issue] = schema.safeParse(input, { error: describeIssue }).error?.issues ?? [];
  return invalid([...root, ...(issue?.path ?? [])], issue?.message ?? "is not valid");
}

function invalid(path: PropertyKey[], problem: string): Refusal {
  const field = path.join(".");
  const refusal = refuse("invalid_input", { name: field || "The request body", problem });
  return field ? refusal.at(field) : refusal;
}

function findUnstorable(value: unknown, path: string[]): Refusal | undefined {
  if (typeof value === "string" && UNSTORABLE.test(value)) {
    return invalid(path, "holds a character that cannot be stored");
  }
  if (typeof value !== "object" || value === null || Buffer.isBuffer(value)) return undefined;
  if (path.length > DEEPEST_NESTING) {
    return invalid(path.slice(0, 1), `is nested more than ${DEEPEST_NESTING} deep`);
  }
  for (const [key, child] of Object.entries(value)) {
    const refusal = findUnstorable(key, path) ?? findUnstorable(child, [...path, key]);
    if (refusal) return refusal;
  }
  return undefined;
}

/** Finishes the sentence that starts with the field's name. A schema's own message wins. */
function describeIssue(issue: z.core.$ZodRawIssue): string {
  if (issue.input === undefined) return "is required";
  switch (issue.code) {
    case "invalid_type":
      return `must be ${TYPE_NAMES[issue.expected] ?? issue.expected}`;
    case "too_big":
      return describeBound("at most", issue.maximum, issue.origin);
    case "too_small":
      if (String(issue.input).trim() === "" && issue.origin === "string") return "is required";
      return describeBound("at least", issue.minimum, issue.origin);
    case "invalid_value":
      return `must be ${issue.values.map(String).join(" or ")}`;
    case "invalid_format":
      return FORMAT_PROBLEMS[issue.format] ?? "has the wrong form";
    case "not_multiple_of":
      return `must be a multiple of ${issue.divisor}`;
    case "unrecognized_keys":
      return `has a field that is not known: ${issue.keys[0]?.slice(0, 40)}`;
    default:
      return "is not valid";
  }
}

function describeBound(side: string, bound: number | bigint, origin: string): string {
  if (origin === "string") return `must have ${side} ${bound} characters`;
  if (origin === "array") return `must have ${side} ${bound} items`;
  return `must be ${side} ${bound}`;
}
