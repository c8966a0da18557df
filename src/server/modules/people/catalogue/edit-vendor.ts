import { sql } from "kysely";
import type { CatalogVendor, VendorEdit } from "#contract/admin/catalog";
import { type Author, checkVersion, recordChange } from "#modules/base/audit";
import { announceSiteChange } from "#modules/base/settings";
import type { Sql } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { defineRefusals, type Refusal } from "#platform/refusal";
import { lockCatalog } from "./game-rules.ts";
import { changeCatalog } from "./kept-lists.ts";

const MOST_VENDORS = 200;

const refuse = defineRefusals({
  vendor_exists: { status: 409, field: "code", message: "A vendor already has this code." },
  vendor_limit_reached: { status: 422, message: "The catalogue holds at most {limit} vendors." },
});

export function listCatalogVendors(db: Sql): Promise<CatalogVendor[]> {
  const gameCount = sql<number>`(select count(*)::integer from games where vendor_code = code)`;
  return db
    .selectFrom("vendors")
    .select(["code", "displayName", "enabled", "sortOrder", "version", gameCount.as("gameCount")])
    .orderBy("sortOrder")
    .orderBy("code")
    .execute();
}

export function saveVendor(
  platform: Platform,
  author: Author,
  { code, version, ...after }: VendorEdit,
): Promise<Refusal | null> {
  return changeCatalog(platform, platform.db, async (tx) => {
    await lockCatalog(tx);
    const vendors = await listCatalogVendors(tx);
    const old = vendors.find((vendor) => vendor.code === code);
    if (old && version === 0) return refuse("vendor_exists");
    if (!old && vendors.length >= MOST_VENDORS) {
      return refuse("vendor_limit_reached", { limit: MOST_VENDORS });
    }
    const changedMeanwhile = checkVersion(old?.version ?? 0, version);
    if (changedMeanwhile) return changedMeanwhile;

    const saved = { ...after, version: version + 1 };
    await tx
      .insertInto("vendors")
      .values({ code, accountType: code, ...saved })
      .onConflict((conflict) => conflict.column("code").doUpdateSet(saved))
      .execute();
    const before = old && {
      displayName: old.displayName,
      enabled: old.enabled,
      sortOrder: old.sortOrder,
    };
    const subject = `vendor:${code}`;
    await recordChange(tx, author, { action: "vendor.save", subject, before, after });
    await announceSiteChange(platform, tx);
    return null;
  });
}
