import { createPrivateKey, generateKeyPair, type KeyObject } from "node:crypto";
import { promisify } from "node:util";
import type { Platform } from "./platform.ts";

/** A secret that is made once and shared by every process, kept encrypted in the database. */
export async function storedSecret(
  { db, keyring }: Platform,
  name: string,
  create: () => string | Promise<string>,
): Promise<string> {
  const query = db.selectFrom("storedSecrets").select("sealed").where("name", "=", name);
  if (!(await query.executeTakeFirst())) {
    await db
      .insertInto("storedSecrets")
      .values({ name, sealed: keyring.seal(await create()) })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
  const { sealed } = await query.executeTakeFirstOrThrow();
  return keyring.open(sealed).toString();
}

/** An RSA private key that is made once and shared by every process. */
export async function storedRsaKey(platform: Platform, name: string): Promise<KeyObject> {
  return createPrivateKey(await storedSecret(platform, name, createRsaKey));
}

export async function replaceRsaKey({ db, keyring }: Platform, name: string): Promise<void> {
  const sealed = keyring.seal(await createRsaKey());
  await db.updateTable("storedSecrets").set({ sealed }).where("name", "=", name).execute();
}

async function createRsaKey(): Promise<string> {
  const { privateKey } = await promisify(generateKeyPair)("rsa", { modulusLength: 2_048 });
  return privateKey.export({ type: "pkcs8", format: "pem" }).toString();
}
