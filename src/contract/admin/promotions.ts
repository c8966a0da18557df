import { z } from "zod";
import { endpoint } from "../endpoint.ts";
import { amount, moment, pageOf, pageQuery, recordId } from "../fields.ts";
import { translationsOf } from "../languages.ts";
import { reward, rewardStatus, terms } from "../promotions.ts";
import { pictureUrl } from "./content.ts";
import { playerName, reason, version } from "./fields.ts";

const viewing = { access: "staff", permission: "promotions.view" } as const;
const params = z.object({ id: recordId });
const time = z.iso.datetime("must be a whole date and time").nullable();

const promotionTranslations = translationsOf(
  z.object({
    title: z.string().trim().max(80).default(""),
    description: z.string().trim().max(4_000).default(""),
    imageUrl: pictureUrl.nullable().default(null),
  }),
);

const promotionEdit = z.object({
  /** Left out for a new one. */
  id: recordId.optional(),
  title: z.string().trim().min(1).max(80),
  description: z.string().max(4_000),
  imageUrl: pictureUrl.nullable(),
  /** Left out, they stay as they are. */
  translations: promotionTranslations.optional(),
  code: z.string().max(64),
  enabled: z.boolean(),
  startsAt: time,
  endsAt: time,
  terms,
  /** A saved filter. Only those who match it, and accept marketing, get the offer. */
  filterId: recordId.nullish(),
  version,
});

const promotionRow = promotionEdit.extend({
  id: z.string(),
  members: z.number(),
  rewards: z.number(),
  claimed: z.number(),
  /** Bonus money and cash given, less what came back. */
  cost: amount,
});

const rewardRow = reward.extend({
  player: playerName,
  comment: z.string().nullable(),
  pictureIds: z.array(z.string()),
  decidedBy: z.string().nullable(),
  /** Set while a large reward waits for a second approver. */
  firstApprovedBy: z.string().nullable(),
  updatedAt: moment,
});

export type PromotionEdit = z.output<typeof promotionEdit>;
export type PromotionTranslations = z.output<typeof promotionTranslations>;
export type PromotionRow = z.output<typeof promotionRow>;
export type RewardRow = z.output<typeof rewardRow>;

export const listPromotions = endpoint({
  route: "GET /admin/api/promotions",
  summary: "Promotions, newest first, with their uptake and cost",
  ...viewing,
  query: pageQuery,
  reply: pageOf(promotionRow),
});

export const MOST_LISTED_SLOTS = 2_000;

export const listSlots = endpoint({
  route: "GET /admin/api/promotions/slots",
  summary: `The first ${MOST_LISTED_SLOTS} slots by name that free spins can be given on`,
  ...viewing,
  reply: z.array(z.object({ gameId: z.string(), name: z.string() })),
});

export const savePromotion = endpoint({
  route: "PUT /admin/api/promotions",
  summary: "Add or change a promotion. Those who joined keep their terms.",
  access: "staff",
  permission: "promotions.edit",
  body: promotionEdit,
  bodyLimit: 512 * 1024,
  reply: z.object({ id: z.string() }),
});

export const listRewardRows = endpoint({
  route: "GET /admin/api/rewards",
  summary: "Players' rewards, newest first",
  ...viewing,
  query: pageQuery.extend({
    status: rewardStatus.optional(),
    promotionId: recordId.optional(),
    username: z.string().max(100).optional(),
  }),
  reply: pageOf(rewardRow),
});

export const readApplicationPicture = endpoint({
  route: "GET /admin/api/rewards/pictures/:id",
  summary: "A picture sent with an application",
  access: "staff",
  permission: "promotions.decide",
  params,
  produces: "image/webp",
});

export const decideApplication = endpoint({
  route: "POST /admin/api/rewards/:id/decision",
  summary: "Approve or reject an application, or a referral under review",
  access: "staff",
  permission: "promotions.decide",
  params,
  body: z.object({ isApproved: z.boolean(), reason }),
  reply: z.object({ status: z.enum(["made", "waiting"]) }),
});
