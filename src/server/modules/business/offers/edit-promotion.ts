import { sql } from "kysely";
import type { PromotionEdit, PromotionRow } from "#contract/admin/promotions";
import { toDecimal } from "#maths/money";
import { offerKindOf } from "#maths/offers/kinds";
import { type Author, checkVersion, recordChange } from "#modules/base/audit";
import { announceSiteChange } from "#modules/base/settings";
import { findSavedFilter } from "#modules/business/audiences";
import { toPage } from "#platform/database/pages";
import { inTransaction, type Tx } from "#platform/database/sql";
import { announce } from "#platform/http/live-streams";
import type { Platform } from "#platform/platform";
import { isRefusal, type Refusal } from "#platform/refusal";
import { checkCap, impossible, readTerms } from "./check-terms.ts";
import { refuse } from "./refusals.ts";
import { foldCode } from "./rules.ts";
import type { Promotion } from "./store.ts";

type Details = Omit<Promotion, "id" | "version" | "translations">;

const MOST_ENABLED = 50;

export async function savePromotion(
  platform: Platform,
  author: Author,
  edit: PromotionEdit,
): Promise<{ id: string } | Refusal> {
  const details = await readDetails(platform, edit);
  if (isRefusal(details)) return details;
  const ownId = BigInt(edit.id ?? 0);

  return inTransaction(platform.db, async (tx) => {
    await sql`select pg_advisory_xact_lock(hashtext('edit promotions'))`.execute(tx);
    const before = await tx
      .selectFrom("promotions")
      .selectAll()
      .where("id", "=", ownId)
      .executeTakeFirst();
    if (edit.id && !before) return refuse("promotion_unavailable");
    const refusal =
      (before && checkVersion(before.version, edit.version)) ??
      (await checkOthers(tx, ownId, details));
    if (refusal) return refusal;

    const translations = edit.translations ?? before?.translations ?? {};
    const row = {
      ...details,
      translations: JSON.stringify(translations),
      terms: JSON.stringify(details.terms),
      version: (before?.version ?? 0) + 1,
    };
    const { id } = await (before
      ? tx.updateTable("promotions").set(row).where("id", "=", ownId).returning("id")
      : tx.insertInto("promotions").values(row).returning("id")
    ).executeTakeFirstOrThrow();
    await recordChange(tx, author, {
      action: "promotion.save",
      subject: `promotion:${id}`,
      before,
      after: { ...details, translations },
    });
    await announceSiteChange(platform, tx);
    await announce(platform, tx, "everyone", "rewards");
    return { id: String(id) };
  });
}

async function readDetails(platform: Platform, edit: PromotionEdit): Promise<Details | Refusal> {
  const { title, description, imageUrl, enabled } = edit;
  const terms = await readTerms(platform, edit.terms);
  if (isRefusal(terms)) return terms;
  // One that a new cap has overtaken can still be switched off.
  const aboveCap = enabled && checkCap(platform, terms);
  if (aboveCap) return aboveCap;
  const code = offerKindOf(terms).needsCode ? foldCode(edit.code) : null;
  if (code !== null && !/^[A-Z\d]{4,32}$/.test(code))
    return impossible("code", "Code", "it needs 4 to 32 letters or digits");
  const [startsAt = null, endsAt = null] = [edit.startsAt, edit.endsAt].map((time) =>
    time ? new Date(time) : null,
  );
  if (startsAt && endsAt && endsAt <= startsAt)
    return impossible("endsAt", "Ends", "it must be after the start");
  const filterId = edit.filterId ? BigInt(edit.filterId) : null;
  const filter = filterId === null ? null : await findSavedFilter(platform, platform.db, filterId);
  if (isRefusal(filter)) return filter;
  return { title, description, imageUrl, enabled, terms, code, startsAt, endsAt, filterId };
}

async function checkOthers(
  tx: Tx,
  ownId: bigint,
  { code, enabled }: Details,
): Promise<Refusal | undefined> {
  const others = tx.selectFrom("promotions").select("id").where("id", "<>", ownId);
  if (code && (await others.where("code", "=", code).executeTakeFirst()))
    return refuse("promo_code_taken");
  const isFull =
    enabled && (await others.where("enabled", "=", true).execute()).length >= MOST_ENABLED;
  return isFull ? refuse("too_many_promotions", { limit: MOST_ENABLED }) : undefined;
}

export async function listPromotions(
  { db }: Platform,
  { cursor, limit }: { cursor?: string; limit: number },
): Promise<{ list: PromotionRow[]; nextCursor: string | null }> {
  const { rows } = await sql<
    Promotion & Pick<PromotionRow, "members" | "rewards" | "claimed"> & { cost: bigint }
  >`
    select * from promotions, lateral (
      select count(distinct member_id)::integer as members, count(*)::integer as rewards,
        (count(*) filter (where status = 'claimed'))::integer as claimed,
        coalesce(sum(cost), 0)::bigint as cost
      from rewards where promotion_id = promotions.id
    ) as uptake
    where ${cursor ? sql`id < ${cursor}` : sql`true`}
    order by id desc limit ${limit + 1}`.execute(db);
  return toPage(rows, limit, (row) => ({
    ...row,
    id: String(row.id),
    code: row.code ?? "",
    filterId: row.filterId?.toString() ?? null,
    startsAt: row.startsAt?.toISOString() ?? null,
    endsAt: row.endsAt?.toISOString() ?? null,
    cost: toDecimal(row.cost),
  }));
}
