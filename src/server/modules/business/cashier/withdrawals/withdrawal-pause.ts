import { fill } from "#maths/phrases";
import { settingsOf } from "#modules/base/settings";
import { sendInboxMessage } from "#modules/people/inbox";
import type { Member } from "#modules/people/members";
import { HOUR, shifted } from "#platform/clock";
import type { Platform } from "#platform/platform";
import { PAUSE_CAUSES, PAUSED } from "../phrases.ts";
import { cashierSettings } from "../settings.ts";

export function pausedUntil(
  platform: Platform,
  { credentialsChangedAt }: Member,
  now: Date,
): Date | null {
  const pause = settingsOf(platform, cashierSettings).pauseHours * HOUR;
  const until = credentialsChangedAt && shifted(credentialsChangedAt, pause);
  return until && until > now ? until : null;
}

export function tellOfPauses(platform: Platform): void {
  platform.outbox.consume("credential.changed", async (tx, events) => {
    const { pauseHours } = settingsOf(platform, cashierSettings);
    if (pauseHours === 0) return;
    for (const { memberId, credential } of events) {
      await sendInboxMessage(platform, tx, BigInt(memberId), {
        title: fill(PAUSED, { hours: pauseHours }),
        body: PAUSE_CAUSES[credential],
      });
    }
  });
}
