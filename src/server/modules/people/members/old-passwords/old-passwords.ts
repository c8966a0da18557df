// An imported hash is stored as `$STAGE$RECIPE$PROOF`. At first the proof is the old digest under a
// secret key, which is quick to make. It is then wrapped in Argon2id in the background, and
// replaced by a hash of the password itself at the first login.
import { timingSafeEqual } from "node:crypto";
import { sql } from "kysely";
import { keyedHasher } from "#platform/keyed-hashes";
import { hashPassword, inPasswordQueue, verifyPassword } from "#platform/passwords";
import type { Platform } from "#platform/platform";
import type { Member } from "../store.ts";
import type { OldHash } from "./read-old-hash.ts";
import { digestBy, type Recipe } from "./recipes.ts";

type Holder = Pick<Member, "id" | "passwordHash">;

export type OldHashKeeper = (old: OldHash) => string;

const KEY_NAME = "old-password-key";
const STORED_FORM = /^\$(keyed|wrapped)\$([^$]+)\$(.+)$/;
const WRAPPED_AT_ONCE = 10;

/** Gives the function that makes what is stored. Call it outside any transaction. */
export async function oldHashKeeper(platform: Platform): Promise<OldHashKeeper> {
  const keyed = await keyedHasher(platform, KEY_NAME);
  return ({ recipe, digest }) =>
    `$keyed$${Buffer.from(JSON.stringify(recipe)).toString("base64url")}$${keyed(digest)}`;
}

/** Checks a login password, imported or not. Call it outside any transaction. */
export async function isOwnPassword(
  platform: Platform,
  member: Holder | undefined,
  password: string,
): Promise<boolean> {
  const [, stage, encoded = "", proof = ""] = STORED_FORM.exec(member?.passwordHash ?? "") ?? [];
  if (!member || !stage) return verifyPassword(member?.passwordHash, password);

  const recipe: Recipe = JSON.parse(Buffer.from(encoded, "base64url").toString());
  const keyed = await keyedHasher(platform, KEY_NAME);
  const given = keyed(await inPasswordQueue(() => digestBy(recipe, password)));
  // Either way Argon2id runs once, so that a quick old digest does not tell that the account exists.
  const fitsWrapped = await verifyPassword(stage === "wrapped" ? proof : null, given);
  const isRight =
    stage === "wrapped" ? fitsWrapped : timingSafeEqual(Buffer.from(given), Buffer.from(proof));
  if (isRight) await replaceOldHash(platform, member.id, await hashPassword(password));
  return isRight;
}

/** A password that was set meanwhile stays. */
async function replaceOldHash({ db }: Platform, id: bigint, passwordHash: string): Promise<void> {
  await db
    .updateTable("members")
    .set({ passwordHash })
    .where("id", "=", id)
    .where("passwordHash", "~", STORED_FORM.source)
    .execute();
}

/** A few at a time, so that logins keep most of the queue. */
export async function wrapOldHashes(platform: Platform): Promise<void> {
  const holders = await platform.db
    .selectFrom("members")
    .select(["id", "passwordHash"])
    .where(sql<boolean>`password_hash like '$keyed$%'`)
    .orderBy("id")
    .limit(WRAPPED_AT_ONCE)
    .execute();
  for (const { id, passwordHash } of holders) {
    const [, , recipe, proof = ""] = STORED_FORM.exec(passwordHash ?? "") ?? [];
    const wrapped = `$wrapped$${recipe}$${await hashPassword(proof)}`;
    await platform.db
      .updateTable("members")
      .set({ passwordHash: wrapped })
      .where((where) => where.and({ id, passwordHash }))
      .execute();
  }
}
