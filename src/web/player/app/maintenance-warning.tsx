import { useLingui } from "@lingui/react/macro";
import { useEffect } from "react";
import { useFormat } from "../session/use-format.ts";
import { toast } from "../ui/toast-store.ts";

const SHOWN_FOR = 10_000;
const LAST_CALL = 5 * 60_000;
const LONGEST_TIMER = 2 ** 31 - 1;

/** Tells of scheduled maintenance once on each visit, and again five minutes before it. */
export function MaintenanceWarning({ startsAt }: { startsAt: string }): null {
  const { t } = useLingui();
  const start = useFormat().dateTime(startsAt);
  const text = t`The site closes for maintenance at ${start}. Your balance and open bets are safe.`;
  useEffect(() => {
    const warn = (): unknown => toast.info(text, SHOWN_FOR);
    warn();
    const wait = Date.parse(startsAt) - LAST_CALL - Date.now();
    const timer = wait > 0 && wait < LONGEST_TIMER ? setTimeout(warn, wait) : undefined;
    return () => clearTimeout(timer);
  }, [text, startsAt]);
  return null;
}
