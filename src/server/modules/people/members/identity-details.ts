import type { PersonalDetails } from "#contract/profile";
import { foldIdNumber } from "#maths/id-numbers";
import type { Sql } from "#platform/database/sql";
import { hashWith } from "#platform/keyed-digests";
import { readHashKeys } from "#platform/keyed-hashes";
import type { Keyring } from "#platform/keyring";
import type { Platform } from "#platform/platform";
import { readMember } from "./store.ts";

type RegisteredDetail = "idNumber" | "facebook" | "whatsapp" | "line" | "wechat" | "zalo" | "qqNum";

/** What is stored encrypted. */
export type IdentityDetails = PersonalDetails & Partial<Record<RegisteredDetail, string>>;

export function sealDetails(keyring: Keyring, details: IdentityDetails): string | null {
  const filled = Object.entries(details).filter(([, value]) => value);
  return filled.length > 0 ? keyring.seal(JSON.stringify(Object.fromEntries(filled))) : null;
}

export async function readIdentityDetails(
  { keyring }: Platform,
  db: Sql,
  memberId: bigint,
): Promise<IdentityDetails> {
  const { sealedDetails } = await readMember(db, memberId);
  return openDetails(keyring, sealedDetails);
}

export function openDetails(keyring: Keyring, sealed: string | null): IdentityDetails {
  return sealed ? JSON.parse(keyring.open(sealed).toString()) : {};
}

/** The same for an ID however it is spaced, hyphenated or cased. Call it outside any transaction. */
export async function hashIdNumber(platform: Platform, idNumber: string): Promise<string> {
  return hashWith(await readIdNumberKeys(platform), foldIdNumber(idNumber));
}

/** For a transaction, which must not wait for a second connection. */
export function readIdNumberKeysIn(platform: Platform, db: Sql): Promise<string[]> {
  return readIdNumberKeys({ ...platform, db });
}

/** Call it outside any transaction. */
export function readIdNumberKeys(platform: Platform): Promise<string[]> {
  return readHashKeys(platform, "id-number-key");
}
