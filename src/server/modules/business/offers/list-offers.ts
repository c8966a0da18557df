import { sql } from "kysely";
import type { Offer } from "#contract/promotions";
import { inLanguage } from "#maths/in-language";
import { offerKindOf } from "#maths/offers/kinds";
import { CURRENT, type StoredReward } from "#modules/betting/bonuses";
import { filtersReaching } from "#modules/business/audiences";
import { sumPaidDeposits } from "#modules/business/cashier";
import { readLevel } from "#modules/business/club";
import { IMPORTED, isRealAccount, readMember } from "#modules/people/members";
import { checkMayGetOffers } from "#modules/people/protection";
import { dayOf } from "#platform/calendar";
import type { Sql } from "#platform/database/sql";
import { renderMarkdown } from "#platform/markdown";
import type { Platform } from "#platform/platform";
import type { Refusal } from "#platform/refusal";
import { checkCap } from "./check-terms.ts";
import { refuse } from "./refusals.ts";
import { foldCode, isInAudience, type Standing } from "./rules.ts";
import type { Promotion } from "./store.ts";

/** A member's past with one promotion. */
interface Past extends Pick<StoredReward, "promotionId" | "status" | "cause" | "expiresAt"> {
  /** The last one gave nothing. */
  isUnused: boolean;
  tries: number;
  /** Those that gave, or may still give, something. */
  uses: number;
}

export interface Applicant extends Standing {
  /** Why the member gets no offer at all. */
  offersOff: Refusal | undefined;
  today: string;
  pasts: Past[];
  /** The saved filters that single the member out for an offer. */
  filterIds: bigint[];
}

export function promotionsOnOffer(db: Sql, now: Date) {
  return db
    .selectFrom("promotions")
    .selectAll()
    .select(
      sql<string | null>`(select name from games where game_id = terms ->> 'gameId')`.as(
        "gameName",
      ),
    )
    .where("enabled", "=", true)
    .where(sql<boolean>`tstzrange(starts_at, ends_at) @> ${now}::timestamptz`);
}

export async function readApplicant(
  platform: Platform,
  db: Sql,
  memberId: bigint,
  now: Date,
): Promise<Applicant> {
  const { rows: pasts } = await sql<Past>`
    select distinct on (promotion_id) promotion_id, status, cause, expires_at, amount = 0 as is_unused,
      (count(*) over own)::integer as tries,
      (count(*) filter (where amount > 0 or status in ('joined', 'applying')) over own)::integer as uses
    from rewards where member_id = ${memberId} and promotion_id is not null
    window own as (partition by promotion_id)
    order by promotion_id, id desc`.execute(db);
  const member = await readMember(db, memberId);
  return {
    vipLevel: await readLevel(platform, db, memberId),
    // Whoever came from another platform is no new player.
    joinedAt: member.registerMethod === IMPORTED ? new Date(0) : member.createdAt,
    hasDeposited: (await sumPaidDeposits(db, memberId)) > 0n,
    offersOff: await checkMayGetOffers(db, memberId, now),
    today: dayOf(now, platform.config.timeZone),
    pasts,
    filterIds: await filtersReaching(platform, db, memberId, await filtersInUse(db)),
  };
}

async function filtersInUse(db: Sql): Promise<bigint[]> {
  const enabled = db.selectFrom("promotions").where("enabled", "=", true);
  const rows = await enabled.select("filterId").distinct().execute();
  return rows.flatMap(({ filterId }) => filterId ?? []);
}

function pastWith({ pasts }: Applicant, { id }: Promotion): Past | undefined {
  return pasts.find(({ promotionId }) => promotionId === id);
}

export function causeOf(promotion: Promotion, applicant: Applicant): string {
  const isDaily = offerKindOf(promotion.terms).comesRound === "daily";
  const turn = isDaily ? applicant.today : (pastWith(applicant, promotion)?.tries ?? 0) + 1;
  return `promotion:${promotion.id}:${turn}`;
}

export function checkMayJoin(
  promotion: Promotion,
  applicant: Applicant,
  now: Date,
): Refusal | undefined {
  const { terms } = promotion;
  const past = pastWith(applicant, promotion);
  const { comesRound } = offerKindOf(terms);
  if (applicant.offersOff) return applicant.offersOff;
  if (past?.cause === causeOf(promotion, applicant)) return refuse("checked_in_today");
  if (past && comesRound !== "daily" && CURRENT.includes(past.status))
    return refuse("promotion_under_way");
  // Leaving and joining afresh would wipe a period's wins, and leave only its losses.
  const isGivenUp = past?.isUnused && past.expiresAt && past.expiresAt > now;
  if (comesRound === "once its days are over" && isGivenUp) return refuse("cashback_given_up");
  if (past && past.uses >= terms.timesPerMember) return refuse("promotion_used_up");
  const isPicked = promotion.filterId === null || applicant.filterIds.includes(promotion.filterId);
  const isForThem = isPicked && isInAudience(terms, applicant, now);
  return isForThem ? undefined : refuse("promotion_not_for_you");
}

export async function listOffers(
  platform: Platform,
  caller: { id: bigint; type: number } | null,
  language: string,
): Promise<Offer[]> {
  const { db, clock } = platform;
  const now = clock.now();
  const isReal = caller && isRealAccount(caller.type);
  const applicant = isReal ? await readApplicant(platform, db, caller.id, now) : undefined;
  if (applicant?.offersOff) return [];
  const promotions = await promotionsOnOffer(db, now)
    .where("code", "is", null)
    .orderBy("id")
    .execute();
  const offers = promotions
    .filter(({ terms }) => !checkCap(platform, terms))
    .map((promotion) => present(inLanguage(promotion, language), applicant, now));
  return offers.filter(({ mayJoin, status }) => mayJoin || status !== null);
}

export async function findOfferByCode(
  platform: Platform,
  memberId: bigint,
  code: string,
  language: string,
): Promise<Offer | Refusal> {
  const { db, clock } = platform;
  const now = clock.now();
  const promotion = await promotionsOnOffer(db, now)
    .where("code", "=", foldCode(code))
    .executeTakeFirst();
  if (!promotion) return refuse("promo_code_unknown");
  const applicant = await readApplicant(platform, db, memberId, now);
  return (
    checkMayJoin(promotion, applicant, now)?.at("code") ??
    present(inLanguage(promotion, language), applicant, now)
  );
}

function present(
  promotion: Promotion & { gameName: string | null },
  applicant: Applicant | undefined,
  now: Date,
): Offer {
  const { version, title, imageUrl, gameName, terms } = promotion;
  return {
    version,
    title,
    imageUrl,
    gameName,
    terms,
    id: String(promotion.id),
    html: renderMarkdown(promotion.description),
    endsAt: promotion.endsAt?.toISOString() ?? null,
    status: (applicant && pastWith(applicant, promotion)?.status) ?? null,
    mayJoin: applicant ? !checkMayJoin(promotion, applicant, now) : promotion.filterId === null,
  };
}
