import type { Updateable } from "kysely";
import type { PersonalDetails } from "#contract/profile";
import { storePicture } from "#modules/base/uploads";
import { inTransaction, type Sql, type Tables, type Tx } from "#platform/database/sql";
import { publish } from "#platform/outbox";
import type { Platform } from "#platform/platform";
import { defineRefusals, isRefusal, type Refusal } from "#platform/refusal";
import { readIdentityDetails, sealDetails } from "./identity-details.ts";
import { tellMember } from "./live-updates.ts";
import { lockMember, type Member } from "./store.ts";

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
  identity_locked: {
    status: 409,
    message: "The legal name and date of birth cannot change while under review or once verified.",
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

export function readLegalName(typed: string): string | Refusal {
  const name = tidyName(typed);
  return LEGAL_NAME.test(name) ? name : refuse("legal_name_invalid");
}

export async function saveLegalName(
  platform: Platform,
  memberId: bigint,
  typed: string,
): Promise<null | Refusal> {
  const payeeName = readLegalName(typed);
  if (isRefusal(payeeName)) return payeeName;
  return inTransaction(
    platform.db,
    async (tx) => (await changeIdentity(platform, tx, memberId, { payeeName })) ?? null,
  );
}

/** Changes who the member is said to be, unless that is under review or verified. */
export async function changeIdentity(
  platform: Platform,
  tx: Tx,
  memberId: bigint,
  changes: Updateable<Tables["members"]>,
): Promise<Refusal | undefined> {
  const changed = await tx
    .updateTable("members")
    .set(changes)
    .where((where) => where.and({ id: memberId, identityLocked: false }))
    .returning("id")
    .executeTakeFirst();
  if (!changed) return refuse("identity_locked");
  await publish(tx, "member.identified", { memberId: String(memberId) });
  await tellMember(platform, tx, memberId, "member");
  return undefined;
}

export function saveDetails(
  platform: Platform,
  memberId: bigint,
  changes: PersonalDetails,
): Promise<null> {
  return inTransaction(platform.db, async (tx) => {
    await lockMember(tx, memberId);
    const details = { ...(await readIdentityDetails(platform, tx, memberId)), ...changes };
    const sealedDetails = sealDetails(platform.keyring, details);
    return updateMember(platform, tx, memberId, { sealedDetails });
  });
}
