import type { Platform } from "#platform/platform";
import { settingsOf } from "./settings.ts";
import { maintenanceSettings } from "./system-sections.ts";

export function isUnderMaintenance(platform: Platform): boolean {
  const { on, startsAt } = settingsOf(platform, maintenanceSettings);
  return on && (startsAt === null || new Date(startsAt) <= platform.clock.now());
}
