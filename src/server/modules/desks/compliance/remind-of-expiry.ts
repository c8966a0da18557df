import { phrase } from "#maths/phrases";
import { takeRenewalsDue } from "#modules/people/identity";
import { sendInboxMessage } from "#modules/people/inbox";
import { inTransaction } from "#platform/database/sql";
import type { Platform } from "#platform/platform";

const REMINDER = {
  title: phrase("Your ID expires soon"),
  body: phrase("[Send a current one](/m/identity), so that your account stays verified."),
};

export function remindOfExpiry(platform: Platform): Promise<void> {
  return inTransaction(platform.patientDb, async (tx) => {
    for (const memberId of await takeRenewalsDue(platform, tx)) {
      await sendInboxMessage(platform, tx, memberId, REMINDER);
    }
  });
}
