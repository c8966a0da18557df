import { useLingui } from "@lingui/react";
import { type Format, formatFor } from "#shared/format.ts";
import { useStatus } from "./use-status.ts";

export function useFormat(): Format {
  return formatFor(useStatus(), useLingui().i18n.locale);
}
