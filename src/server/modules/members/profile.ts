import type { Updateable } from "kysely";
import type { PersonalDetails } from "#contract/profile";
import { storePicture } from "#modules/uploads";
import { inTransaction, type Sql, type Tables } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { defineRefusals, isRefusal, type Refusal } from "#platform/refusal";
import { readIdentityDetails, sealDetails } from "./identity-details.ts";
import { tellMember } from "./live-updates.ts";
import type { Member } from "./store.ts";

const PRESET_AVATARS = 8n;
const PHOTO_SIZE = { width: 192, height: 192 };
const LONGEST_NICKNAME = 24;
const LEGAL_NAME = /^\p{L}[\p{L}\p{M} .,'’‘-]{1,99}$/u;
// Controls and direction marks would rearrange the text around a name. Emoji need their joiner.
const HIDDEN_MARKS = /(?!\u200d)[\p{Cc}\p{Cf}]/gu;

const refuse = defineRefusals({
  nickname_too_long: {
    status: 400,
    field: "nickname",
    message: "A nickname has at most {limit} characters.",
  },
  legal_name_invalid: {
    status: 400,
    field: "payeeName",
    message: "The name format is not valid. Use 2 to 100 letters, spaces and . , ' - only.",
  },
});

/** Changes a member and has their open pages show it. */
export async function updateMember(
  platform: Platform,
  db: Sql,
  memberId: bigint,
  changes: Updateable<Tables["members"]>,
): Promise<null> {
  await db.updateTable("members").set(changes).where("id", "=", memberId).execute();
  await tellMember(platform, db, memberId, "member");
  return null;
}

export function presetAvatar(number: number | bigint): string {
  return `/art/avatars/${number}.webp`;
}

export function avatarOf({ id, avatarUrl }: Pick<Member, "id" | "avatarUrl">): string {
  return avatarUrl ?? presetAvatar((id % PRESET_AVATARS) + 1n);
}

export async function savePhoto(
  platform: Platform,
  memberId: bigint,
  file: Uint8Array,
): Promise<{ avatarUrl: string } | Refusal> {
  const stored = await storePicture(platform, file, PHOTO_SIZE);
  if (isRefusal(stored)) return stored;
  await updateMember(platform, platform.db, memberId, { avatarUrl: stored.url });
  return { avatarUrl: stored.url };
}

function tidyName(typed: string): string {
  return typed.normalize("NFC").replace(/\s+/g, " ").replace(HIDDEN_MARKS, "").trim();
}

export async function saveNickname(
  platform: Platform,
  memberId: bigint,
  typed: string,
): Promise<null | Refusal> {
  const nickname = tidyName(typed);
  if ([...new Intl.Segmenter().segment(nickname)].length > LONGEST_NICKNAME) {
    return refuse("nickname_too_long", { limit: LONGEST_NICKNAME });
  }
  return updateMember(platform, platform.db, memberId, { nickname: nickname || null });
}

export async function saveLegalName(
  platform: Platform,
  memberId: bigint,
  typed: string,
): Promise<null | Refusal> {
  const payeeName = tidyName(typed);
  if (!LEGAL_NAME.test(payeeName)) return refuse("legal_name_invalid");
  return updateMember(platform, platform.db, memberId, { payeeName });
}

export function saveDetails(
  platform: Platform,
  memberId: bigint,
  changes: PersonalDetails,
): Promise<null> {
  return inTransaction(platform.db, async (tx) => {
    await tx
      .selectFrom("members")
      .select("id")
      .where("id", "=", memberId)
      .forNoKeyUpdate()
      .execute();
    const details = { ...(await readIdentityDetails(platform, tx, memberId)), ...changes };
    const sealedDetails = sealDetails(platform.keyring, details);
    return updateMember(platform, tx, memberId, { sealedDetails });
  });
}
