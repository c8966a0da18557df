import { sql } from "kysely";
import type { z } from "zod";
import type * as contract from "#contract/promotions";
import type { Terms } from "#contract/promotions";
import { inLanguage } from "#maths/in-language";
import { offerKindOf } from "#maths/offers/kinds";
import { valueOfReward } from "#maths/offers/rewards";
import { givingOrTaking } from "#modules/base/approvals";
import { type Books, memberCaller, moveMoney, retryOf } from "#modules/base/ledger";
import {
  addRewards,
  attachPictures,
  closeReward,
  expiryOf,
  grantReward,
  moveReward,
  presentReward,
  REWARD_CENTRE,
  type StoredReward,
  updateRewards,
} from "#modules/betting/bonuses";
import type { Platform } from "#platform/platform";
import { isRefusal, type Refusal } from "#platform/refusal";
import { checkCap } from "./check-terms.ts";
import { causeOf, checkMayJoin, promotionsOnOffer, readApplicant } from "./list-offers.ts";
import { waitingForDeposit } from "./match-deposit.ts";
import { refuse } from "./refusals.ts";
import { countCharacters, foldCode } from "./rules.ts";
import type { Promotion } from "./store.ts";

type Request = z.output<typeof contract.joinPromotion.body>;

const LONGEST_COMMENT = 140;
const MOST_CURRENT_REWARDS = 20;

export function joinPromotion(
  platform: Platform,
  memberId: bigint,
  request: Request,
  retryKey: string,
  language = "en",
): Promise<contract.Reward | Refusal> {
  const retry = retryOf(memberCaller(memberId), retryKey, "join promotion", [request]);
  return moveMoney(platform, { memberIds: [memberId], retry }, async (books) => {
    const promotion = await findAskedPromotion(books, request);
    if (isRefusal(promotion)) return promotion;
    if (checkCap(platform, promotion.terms)) return refuse("promotion_unavailable");
    const current = await updateRewards(books, memberId);
    if (current.length >= MOST_CURRENT_REWARDS) {
      return refuse("too_many_rewards", { limit: MOST_CURRENT_REWARDS }).with(REWARD_CENTRE);
    }
    const applicant = await readApplicant(platform, books.tx, memberId, books.now);
    const reward =
      checkMayJoin(promotion, applicant, books.now) ??
      (await chooseOne(books, promotion, current, request, language)) ??
      (await begin(
        platform,
        books,
        promotion,
        { memberId, cause: causeOf(promotion, applicant) },
        request,
      ));
    if (isRefusal(reward)) return reward;
    const started = (await updateRewards(books, memberId)).find(({ id }) => id === reward.id);
    return presentReward(inLanguage(started ?? reward, language), books.wallet(memberId).bonus);
  });
}

async function findAskedPromotion(
  { tx, now }: Books,
  request: Request,
): Promise<Promotion | Refusal> {
  const promotion = await promotionsOnOffer(tx, now)
    .where("id", "=", BigInt(request.promotionId))
    .executeTakeFirst();
  const isHidden = promotion?.code && promotion.code !== foldCode(request.code);
  if (!promotion || isHidden) return refuse("promotion_unavailable");
  return promotion.version === request.version ? promotion : refuse("promotion_changed");
}

/** Of the offers that the next deposit earns or loses, the player chooses one before paying. */
async function chooseOne(
  books: Books,
  { terms }: Promotion,
  current: StoredReward[],
  { switches }: Request,
  language: string,
): Promise<Refusal | undefined> {
  if (!offerKindOf(terms).hasOneChance) return undefined;
  for (const chosen of waitingForDeposit(current)) {
    if (!offerKindOf(chosen.terms).hasOneChance) continue;
    if (!switches)
      return refuse("deposit_offer_chosen", { title: inLanguage(chosen, language).title });
    await closeReward(books, chosen, "switched");
  }
  return undefined;
}

async function begin(
  platform: Platform,
  books: Books,
  { id: promotionId, title, terms, translations }: Promotion,
  holder: { memberId: bigint; cause: string },
  request: Request,
): Promise<StoredReward | Refusal> {
  const { waitsFor } = offerKindOf(terms);
  const isApplication = waitsFor === "staff";
  const details = isApplication
    ? { status: "applying" as const, comment: request.comment }
    : { status: "joined" as const, expiresAt: expiryOf(books, terms) };
  const titles = Object.entries(translations).map(([code, texts]) => [
    code,
    { title: texts.title },
  ]);
  const frozen = {
    source: "promotion" as const,
    promotionId,
    title,
    translations: JSON.stringify(Object.fromEntries(titles)),
    terms: JSON.stringify(terms),
  };
  const [reward] = await addRewards(books.tx, [{ ...holder, ...frozen, ...details }], books.now);
  if (!reward) return refuse("promotion_under_way");

  if (isApplication)
    return checkComment(request.comment) ?? attachPictures(books, reward, request.pictureIds);
  if (waitsFor !== "nothing") return reward;
  if (!(await isLargeGift(platform, books, reward, terms)))
    return grantReward(books, reward, terms);
  const comment = "With this, the player's gifts from this offer pass the threshold.";
  return moveReward(books, reward, "refer", { comment, expiresAt: null });
}

/** Or one person could give any amount, by publishing it under a private code. */
async function isLargeGift(
  platform: Platform,
  { tx }: Books,
  { memberId, promotionId }: StoredReward,
  terms: Terms,
): Promise<boolean> {
  const { given } = await tx
    .selectFrom("rewards")
    .select(sql<bigint>`coalesce(sum(amount), 0)::bigint`.as("given"))
    .where("memberId", "=", memberId)
    .where("promotionId", "=", promotionId)
    .where("status", "<>", "rejected")
    .executeTakeFirstOrThrow();
  return given + valueOfReward(terms, 0n) > givingOrTaking.amount(platform);
}

function checkComment(comment: string): Refusal | undefined {
  if (comment === "") return refuse("comment_missing");
  const isTooLong = countCharacters(comment) > LONGEST_COMMENT;
  return isTooLong ? refuse("comment_too_long", { limit: LONGEST_COMMENT }) : undefined;
}
