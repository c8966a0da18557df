import { DAY, shifted } from "#platform/clock";
import type { Platform } from "#platform/platform";

const KEEP_UNSENT_PHOTOS = 7 * DAY;

export async function forgetUnsentPhotos({ db, clock }: Platform): Promise<void> {
  await db
    .deleteFrom("identityPhotos")
    .where("checkId", "is", null)
    .where("uploadedAt", "<", shifted(clock.now(), -KEEP_UNSENT_PHOTOS))
    .execute();
}
