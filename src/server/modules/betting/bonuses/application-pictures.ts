import type { Books } from "#modules/base/ledger";
import { reencode } from "#modules/base/uploads";
import { DAY, shifted } from "#platform/clock";
import type { RawReply } from "#platform/http/call";
import type { Platform } from "#platform/platform";
import { isRefusal, type Refusal } from "#platform/refusal";
import { refuse } from "./refusals.ts";
import type { StoredReward } from "./store.ts";

const PNG_OR_JPEG = /^(89504e47|ffd8ff)/;

export async function attachPictures(
  { tx }: Books,
  reward: StoredReward,
  pictureIds: string[],
): Promise<StoredReward | Refusal> {
  const ids = [...new Set(pictureIds)].map(BigInt);
  if (ids.length === 0) return reward;
  const attached = await tx
    .updateTable("rewardPictures")
    .set({ rewardId: reward.id })
    .where("id", "in", ids)
    .where("memberId", "=", reward.memberId)
    .where("rewardId", "is", null)
    .returning("id")
    .execute();
  return attached.length === ids.length ? reward : refuse("application_picture_lost");
}

export async function saveApplicationPicture(
  { db, clock }: Platform,
  memberId: bigint,
  file: Uint8Array,
): Promise<{ pictureId: string } | Refusal> {
  if (!PNG_OR_JPEG.test(Buffer.from(file.subarray(0, 4)).toString("hex")))
    return refuse("application_picture_type");
  const content = await reencode(file, {
    width: 1_600,
    height: 1_600,
    fit: "inside",
    withoutEnlargement: true,
  });
  if (isRefusal(content)) return content;
  const { id } = await db
    .insertInto("rewardPictures")
    .values({ memberId, content, createdAt: clock.now() })
    .returning("id")
    .executeTakeFirstOrThrow();
  return { pictureId: String(id) };
}

export async function forgetUnusedPictures({ db, clock }: Platform): Promise<void> {
  const unused = db.deleteFrom("rewardPictures").where("rewardId", "is", null);
  await unused.where("createdAt", "<", shifted(clock.now(), -DAY)).execute();
}

export async function readApplicationPicture(
  { db }: Platform,
  id: bigint,
): Promise<RawReply | Refusal> {
  const picture = await db
    .selectFrom("rewardPictures")
    .select("content")
    .where("id", "=", id)
    .executeTakeFirst();
  return picture ? { body: Buffer.from(picture.content) } : refuse("reward_not_found");
}
