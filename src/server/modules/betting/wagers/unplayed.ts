import { DAY, shifted } from "#platform/clock";
import type { Sql } from "#platform/database/sql";
import type { Platform } from "#platform/platform";

const KEPT_FOR = 30 * DAY;

/** Each night, has a product delete its finished draws before a moment, on which nobody bet. */
export function scheduleForgetting(
  platform: Platform,
  name: string,
  forget: (db: Sql, before: Date) => Promise<void>,
): void {
  platform.jobs.schedule(`forget-unplayed-${name}`, "52 4 * * *", () =>
    forget(platform.patientDb, shifted(platform.clock.now(), -KEPT_FOR)),
  );
}
