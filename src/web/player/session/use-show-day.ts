import { useLingui } from "@lingui/react";
import { formatFor } from "#shared/format.ts";
import { useStatus } from "./use-status.ts";

/** Shows a calendar day, given as YYYY-MM-DD, which no time zone may shift. */
export function useShowDay(): (day: string) => string {
  const { currency } = useStatus();
  return formatFor({ currency, timeZone: "UTC" }, useLingui().i18n.locale).date;
}
