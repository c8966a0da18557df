import { setTimeout as sleep } from "node:timers/promises";
import { SECOND } from "#platform/clock";
import type { Sql } from "#platform/database/sql";
import { type Keyring, unknownKey } from "#platform/keyring";
import { OperatorError } from "#platform/operator-error";
import { countSealed, reseal } from "#platform/reseal";
import { renewEverySeed } from "../renew-every-seed.ts";
import { replaceKeys } from "../replace-keys.ts";
import type { Flags } from "./flags.ts";
import { configFrom } from "./read-flags.ts";
import { withExistingSite } from "./with-platform.ts";

const MOST_PASSES = 5;

export async function rotateSecrets(flags: Flags): Promise<void> {
  const config = configFrom(flags);
  if (config.secretKeys.length === 0) {
    throw new OperatorError("Set SECRET_KEYS to the new key, a comma and the old key.");
  }
  const count = await withExistingSite(config, async (platform) => {
    // First, because it finds a process that still encrypts with the old key.
    const resealed = await resealAll(platform.db, platform.keyring);
    await replaceKeys(platform);
    await renewEverySeed(platform);
    return resealed;
  });
  console.log(
    `Encrypted ${count} values again, and replaced the stored keys and the seeds. The database now needs only the first of SECRET_KEYS; earlier backups still need the others.`,
  );
}

async function resealAll(db: Sql, keyring: Keyring): Promise<number> {
  let count = 0;
  for (let pass = 0; pass < MOST_PASSES; pass += 1) {
    const oldIds = [...(await countSealed(db)).keys()].filter((id) => id !== keyring.ids[0]);
    if (oldIds.length === 0) return count;
    const missingId = oldIds.find((id) => !keyring.ids.includes(id));
    if (missingId) throw unknownKey(missingId);
    if (pass > 0) await sleep(SECOND);
    count += await reseal(db, keyring);
  }
  throw new OperatorError(
    "Values under an older key keep appearing; restart every process with the new key first in SECRET_KEYS, then run this again.",
  );
}
