import { refreshFingerprints } from "#modules/people/protection";
import { replacePayloadKey } from "#platform/http/encrypted-payload";
import { rehash } from "#platform/keyed-hashes";
import type { Platform } from "#platform/platform";

const idNumbers = {
  name: "id-number-key",
  columns: [
    { table: "members", column: "id_number_hash" },
    { table: "barred_details", column: "detail", uniqueWith: "member_id" },
    { table: "restricted_persons", column: "id_number_hash" },
    { table: "restricted_id_forms", column: "listed_hash", uniqueWith: "other_hash" },
    { table: "restricted_id_forms", column: "other_hash", uniqueWith: "listed_hash" },
  ],
};

const payoutAccounts = {
  name: "payout-account-key",
  columns: [
    { table: "payout_accounts", column: "fingerprint" },
    { table: "payout_fingerprints", column: "fingerprint", uniqueWith: "member_id" },
  ],
};

/** Replaces the keys that the database holds, while the site runs. */
export async function replaceKeys(platform: Platform): Promise<void> {
  await replacePayloadKey(platform);
  await rehashAll(platform, { addsKey: true });
  await rehashStragglers(platform);
}

/** A request that was under way during a rotation stores its hash under the key before. */
export function rehashStragglers(platform: Platform): Promise<void> {
  return rehashAll(platform, { addsKey: false });
}

function rehashAll(platform: Platform, options: { addsKey: boolean }): Promise<void> {
  return platform.db.transaction().execute(async (tx) => {
    if (await rehash(platform, tx, idNumbers, options)) await refreshFingerprints(tx);
    await rehash(platform, tx, payoutAccounts, options);
  });
}
