import { toDecimal } from "#maths/money";
import { adjustmentSettings } from "#modules/base/approvals";
import { type Author, recordChange } from "#modules/base/audit";
import { readAmount } from "#modules/base/ledger";
import { saveSettings, settingsOf } from "#modules/base/settings";
import type { Tx } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { isRefusal, type Refusal } from "#platform/refusal";

export async function saveThreshold(
  platform: Platform,
  author: Author,
  { version, reason, ...typed }: { threshold: string; version: number; reason?: string },
): Promise<Refusal | null> {
  const threshold = readAmount(platform, typed.threshold, "threshold");
  if (isRefusal(threshold)) return threshold;
  const before = settingsOf(platform, adjustmentSettings);
  const after = { threshold: toDecimal(threshold) };
  const change = {
    action: "settings.save",
    subject: "settings:adjustments",
    before,
    after,
    reason,
  };
  const alongside = (tx: Tx): Promise<void> => recordChange(tx, author, change);
  return (await saveSettings(platform, adjustmentSettings, after, { version, alongside })) ?? null;
}
