import type { z } from "zod";
import { fill, phrase } from "#maths/phrases";
import { isRefusal, type Refusal } from "../refusal.ts";
import { refuse } from "./refusals.ts";

const DEEPEST_NESTING = 12;
// PostgreSQL stores neither a NUL nor half of a surrogate pair.
const UNSTORABLE = /\0|\p{Surrogate}/u;

const TYPE_PROBLEMS: Record<string, string> = {
  string: phrase("must be text, in quotes"),
  number: phrase("must be a number"),
  int: phrase("must be a whole number"),
  boolean: phrase("must be true or false"),
  object: phrase("must be a JSON object"),
  record: phrase("must be a JSON object"),
  array: phrase("must be a list"),
};

const FORMAT_PROBLEMS: Record<string, string> = {
  datetime: phrase("must be a whole date and time"),
  date: phrase("must be a whole date"),
  email: phrase("must be an e-mail address"),
  url: phrase("must be a web address"),
};

const PROBLEMS = {
  missing: phrase("is required"),
  invalid: phrase("is not valid"),
  misshapen: phrase("has the wrong form"),
  unstorable: phrase("holds a character that cannot be stored"),
  tooDeep: phrase("is nested more than {depth} deep"),
  other: phrase("must be {wanted}"),
  notMultiple: phrase("must be a multiple of {divisor}"),
  unknownField: phrase("has a field that is not known: {field}"),
};

const TOO_BIG = {
  string: phrase("must have at most {bound} characters"),
  array: phrase("must have at most {bound} items"),
  number: phrase("must be at most {bound}"),
};

const TOO_SMALL = {
  string: phrase("must have at least {bound} characters"),
  array: phrase("must have at least {bound} items"),
  number: phrase("must be at least {bound}"),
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
  return invalid([...root, ...(issue?.path ?? [])], issue?.message ?? PROBLEMS.invalid);
}

function invalid(path: PropertyKey[], problem: string): Refusal {
  const field = path.join(".");
  const refusal = refuse("invalid_input", { name: field || "The request body", problem });
  return field ? refusal.at(field) : refusal;
}

function findUnstorable(value: unknown, path: string[]): Refusal | undefined {
  if (typeof value === "string" && UNSTORABLE.test(value)) {
    return invalid(path, PROBLEMS.unstorable);
  }
  if (typeof value !== "object" || value === null || Buffer.isBuffer(value)) return undefined;
  if (path.length > DEEPEST_NESTING) {
    return invalid(path.slice(0, 1), fill(PROBLEMS.tooDeep, { depth: DEEPEST_NESTING }));
  }
  for (const [key, child] of Object.entries(value)) {
    const refusal = findUnstorable(key, path) ?? findUnstorable(child, [...path, key]);
    if (refusal) return refusal;
  }
  return undefined;
}

/** Finishes the sentence that starts with the field's name. A schema's own message wins. */
function describeIssue(issue: z.core.$ZodRawIssue): string {
  if (issue.input === undefined) return PROBLEMS.missing;
  switch (issue.code) {
    case "invalid_type":
      return TYPE_PROBLEMS[issue.expected] ?? fill(PROBLEMS.other, { wanted: issue.expected });
    case "too_big":
      return fill(TOO_BIG[measureOf(issue.origin)], { bound: issue.maximum });
    case "too_small":
      if (String(issue.input).trim() === "" && issue.origin === "string") return PROBLEMS.missing;
      return fill(TOO_SMALL[measureOf(issue.origin)], { bound: issue.minimum });
    case "invalid_value":
      return fill(PROBLEMS.other, { wanted: issue.values.map(String).join(" or ") });
    case "invalid_format":
      return FORMAT_PROBLEMS[issue.format] ?? PROBLEMS.misshapen;
    case "not_multiple_of":
      return fill(PROBLEMS.notMultiple, { divisor: issue.divisor });
    case "unrecognized_keys":
      return fill(PROBLEMS.unknownField, { field: issue.keys[0]?.slice(0, 40) ?? "" });
    default:
      return PROBLEMS.invalid;
  }
}

function measureOf(origin: string): keyof typeof TOO_BIG {
  return origin === "string" || origin === "array" ? origin : "number";
}
