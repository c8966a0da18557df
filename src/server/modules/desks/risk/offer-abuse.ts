import { sql } from "kysely";
import { sumOf, wholePesos } from "#maths/money";
import { column, groupedBy } from "#platform/database/sql";
import { EVIDENCE_DAYS, type Evidence, type Finding, type Search } from "./finding.ts";
import type { LinkedGroup } from "./linked-groups.ts";

const FEWEST_CLAIMS = 3;

interface Gift {
  memberId: bigint;
  promotionId: bigint;
  title: string;
  amount: bigint;
  paid: bigint;
  createdAt: Date;
}

/** What promotions gave by their own terms. What staff approved has been looked at. */
async function readGifts({ db, since }: Search, memberIds: bigint[]): Promise<Gift[]> {
  const { rows } = await sql<Gift>`
    select member_id, promotion_id, title, amount, paid, created_at from rewards
    where member_id = any(${memberIds}::bigint[]) and created_at > ${since} and promotion_id is not null
      and amount > 0 and status not in ('applying', 'rejected') and decided_by is null
    order by id desc`.execute(db);
  return rows;
}

function evidenceOf({ show }: Search, gift: Gift): Evidence {
  const text = `${gift.title}: given ${show(gift.amount)}, ${show(gift.paid)} claimed as cash`;
  return { memberIds: [String(gift.memberId)], text, at: gift.createdAt.toISOString() };
}

function holdersOf(gifts: Gift[]): bigint[] {
  return [...new Set(column(gifts, "memberId"))];
}

/** Granting holds back a known second account. This finds those whose link showed only later. */
export async function findSharedOffers(search: Search, group: LinkedGroup): Promise<Finding[]> {
  const byOffer = groupedBy(await readGifts(search, group.memberIds), (gift) => gift.promotionId);
  const gifts = [...byOffer.values()].filter((given) => holdersOf(given).length > 1).flat();
  const total = sumOf(column(gifts, "amount"));
  if (total < wholePesos(search.rules.offerAmount)) return [];
  const memberIds = holdersOf(gifts);
  const summary = `${memberIds.length} linked accounts took the same offers, worth ${search.show(total)}.`;
  const evidence = [...gifts.map((gift) => evidenceOf(search, gift)), ...group.links];
  return [{ kind: "shared_offer", memberIds, summary, evidence }];
}

/** Players who claim more cash from promotions than they stake of their own. */
export async function findOfferHunters(search: Search, memberIds: bigint[]): Promise<Finding[]> {
  const { db, since, rules, show } = search;
  const claimed = (await readGifts(search, memberIds)).filter(({ paid }) => paid > 0n);
  const findings: Finding[] = [];
  for (const [memberId, gifts] of groupedBy(claimed, (gift) => gift.memberId)) {
    const paid = sumOf(column(gifts, "paid"));
    if (gifts.length < FEWEST_CLAIMS || paid < wholePesos(rules.offerAmount)) continue;
    const { staked } = await db
      .selectFrom("dailyPlay")
      .select(sql<bigint>`coalesce(sum(stakes - bonus_stakes), 0)::bigint`.as("staked"))
      .where("memberId", "=", memberId)
      .where("day", ">=", since.toISOString().slice(0, 10))
      .executeTakeFirstOrThrow();
    if (staked >= paid) continue;
    findings.push({
      kind: "offer_hunting",
      memberIds: [memberId],
      summary: `Claimed ${show(paid)} from ${gifts.length} offers in ${EVIDENCE_DAYS} days, and staked ${show(staked)} in cash.`,
      evidence: gifts.map((gift) => evidenceOf(search, gift)),
    });
  }
  return findings;
}
