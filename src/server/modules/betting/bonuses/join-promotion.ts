import type { z } from "zod";
import type * as contract from "#contract/promotions";
import { followsDeposit } from "#maths/triggers";
import { type Books, memberCaller, moveMoney, retryOf } from "#modules/base/ledger";
import type { Platform } from "#platform/platform";
import { isRefusal, type Refusal } from "#platform/refusal";
import { attachPictures } from "./application-pictures.ts";
import { expiryOf, grantReward, updateRewards } from "./move-reward.ts";
import { causeOf, checkMayJoin, promotionsOnOffer, readApplicant } from "./offers.ts";
import { REWARD_CENTRE, refuse } from "./refusals.ts";
import { countCharacters, foldCode } from "./rules.ts";
import { addRewards, type Promotion, presentReward, type StoredReward } from "./store.ts";

type Request = z.output<typeof contract.joinPromotion.body>;

const LONGEST_COMMENT = 140;
const MOST_CURRENT_REWARDS = 20;

export function joinPromotion(
  platform: Platform,
  memberId: bigint,
  request: Request,
  retryKey: string,
): Promise<contract.Reward | Refusal> {
  const retry = retryOf(memberCaller(memberId), retryKey, "join promotion", [request]);
  return moveMoney(platform, { memberIds: [memberId], retry }, async (books) => {
    const promotion = await findAskedPromotion(books, request);
    if (isRefusal(promotion)) return promotion;
    if ((await updateRewards(books, memberId)).length >= MOST_CURRENT_REWARDS) {
      return refuse("too_many_rewards", { limit: MOST_CURRENT_REWARDS }).with(REWARD_CENTRE);
    }
    const applicant = await readApplicant(platform, books.tx, memberId, books.now);
    const reward =
      checkMayJoin(promotion, applicant, books.now) ??
      (await begin(books, promotion, { memberId, cause: causeOf(promotion, applicant) }, request));
    if (isRefusal(reward)) return reward;
    const started = (await updateRewards(books, memberId)).find(({ id }) => id === reward.id);
    return presentReward(started ?? reward, books.wallet(memberId).bonus);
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

async function begin(
  books: Books,
  { id: promotionId, title, terms }: Promotion,
  holder: { memberId: bigint; cause: string },
  request: Request,
): Promise<StoredReward | Refusal> {
  const isApplication = terms.trigger === "application";
  const details = isApplication
    ? { status: "applying" as const, comment: request.comment }
    : { status: "joined" as const, expiresAt: expiryOf(books, terms) };
  const frozen = { source: "promotion" as const, promotionId, title, terms: JSON.stringify(terms) };
  const [reward] = await addRewards(books.tx, [{ ...holder, ...frozen, ...details }], books.now);
  if (!reward) return refuse("promotion_under_way");

  if (isApplication)
    return checkComment(request.comment) ?? attachPictures(books, reward, request.pictureIds);
  const waits = followsDeposit(terms) || terms.trigger === "cashback";
  return waits ? reward : grantReward(books, reward, terms);
}

function checkComment(comment: string): Refusal | undefined {
  if (comment === "") return refuse("comment_missing");
  const isTooLong = countCharacters(comment) > LONGEST_COMMENT;
  return isTooLong ? refuse("comment_too_long", { limit: LONGEST_COMMENT }) : undefined;
}
