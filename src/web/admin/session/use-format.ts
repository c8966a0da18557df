import { type Format, formatFor } from "#shared/format.ts";
import { useSite } from "./use-staff.ts";

export function useFormat(): Format {
  return formatFor(useSite());
}
