import { onTestFinished } from "vitest";
import { type Section, saveSettings, settingsOf } from "#modules/base/settings";

export const MANILA = "112.198.0.1";
export const CALIFORNIA = "8.8.8.8";
export const BEHIND_PROXY = { TRUSTED_PROXIES: "127.0.0.1" };

/** The header that the proxy adds for a visitor. Nothing is sent to the address. */
export function from(address: string) {
  return { "x-forwarded-for": address };
}

/** Changes settings until the test ends. */
export async function change<Value extends object>(
  { platform },
  section: Section<Value>,
  changes: Partial<Value>,
) {
  const before = settingsOf(platform, section);
  const refusal = await saveSettings(platform, section, changes);
  onTestFinished(async () => void (await saveSettings(platform, section, before)));
  return refusal;
}
