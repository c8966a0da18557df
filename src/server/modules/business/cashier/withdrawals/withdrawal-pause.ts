import { settingsOf } from "#modules/base/settings";
import { sendInboxMessage } from "#modules/people/inbox";
import type { Member } from "#modules/people/members";
import { HOUR, shifted } from "#platform/clock";
import type { Platform } from "#platform/platform";
import type { Refusal } from "#platform/refusal";
import { links, refuse } from "../refusals.ts";
import { cashierSettings } from "../settings.ts";

export function checkPause(
  platform: Platform,
  { credentialsChangedAt }: Member,
  now: Date,
): Refusal | undefined {
  if (!credentialsChangedAt) return undefined;
  const until = shifted(
    credentialsChangedAt,
    settingsOf(platform, cashierSettings).pauseHours * HOUR,
  );
  const hours = Math.ceil((until.getTime() - now.getTime()) / HOUR);
  if (hours <= 0) return undefined;
  return refuse("withdrawal_paused", { hours }).with({
    ...links.security,
    until: until.toISOString(),
  });
}

export function tellOfPauses(platform: Platform): void {
  platform.outbox.consume("credential.changed", async (tx, events) => {
    const { pauseHours } = settingsOf(platform, cashierSettings);
    if (pauseHours === 0) return;
    for (const { memberId, credential } of events) {
      await sendInboxMessage(platform, tx, BigInt(memberId), {
        title: `Withdrawals are paused for ${pauseHours} h`,
        body: `Your ${credential} was changed, so we pause withdrawals to protect your money. If this was not you, contact customer service now.`,
      });
    }
  });
}
