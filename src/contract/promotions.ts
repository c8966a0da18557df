import { z } from "zod";
import { BONUS_GROUPS, GAME_GROUPS } from "#maths/game-groups";
import { TRIGGERS } from "#maths/offers/kinds";
import { endpoint } from "./endpoint.ts";
import { amount, fileBody, moment, pageOf, pageQuery, recordId, typedAmount } from "./fields.ts";

const wholeNumber = (least: number, most: number) => z.number().int().min(least).max(most);
const forMembers = { access: "real-member" } as const;

/** What a player agrees to. A copy is frozen with each reward. */
export const terms = z.object({
  trigger: z.enum(TRIGGERS),
  reward: z.enum(["percent", "amount", "spins"]),
  /** Of the deposit, or of the loss. */
  percent: z.number().min(1).max(500).multipleOf(0.01),
  /** A fixed reward, the cap on a percentage, or the stake of each free spin. */
  amount: typedAmount,
  spins: wholeNumber(1, 200),
  gameId: z.string().max(64),
  minDeposit: typedAmount,
  /** The bonus is staked this many times before it becomes cash. Zero pays cash. */
  turnover: wholeNumber(0, 10),
  weights: z.record(z.enum(BONUS_GROUPS), wholeNumber(0, 100)),
  maxStake: typedAmount,
  maxConversion: typedAmount,
  validDays: wholeNumber(1, 90),
  timesPerMember: wholeNumber(1, 1_000),
  minVipLevel: wholeNumber(0, 19),
  /** Only for accounts this many days old or less. Zero admits all. */
  newForDays: wholeNumber(0, 90),
});

export const rewardStatus = z.enum([
  "joined",
  "applying",
  "process",
  "issued",
  "claimed",
  "rejected",
  "closed",
]);

export const reward = z.object({
  id: z.string(),
  source: z.enum(["promotion", "vip", "rebate", "referral"]),
  title: z.string(),
  status: rewardStatus,
  terms: terms.nullable(),
  amount,
  /** What claiming pays now, or did pay. */
  payable: amount,
  turnoverRequired: amount,
  turnoverLeft: amount,
  spinsLeft: z.number(),
  /** Its money enters the wallet when the bonus before it has ended. */
  isQueued: z.boolean(),
  ending: z
    .enum(["expired", "forfeited", "switched", "lost", "not_earned", "on_break", "paused"])
    .nullable(),
  note: z.string().nullable(),
  createdAt: moment,
  expiresAt: moment.nullable(),
});

const offer = z.object({
  id: z.string(),
  version: z.number(),
  title: z.string(),
  html: z.string(),
  imageUrl: z.string().nullable(),
  gameName: z.string().nullable(),
  endsAt: moment.nullable(),
  terms,
  /** The member's latest reward from it. */
  status: rewardStatus.nullable(),
  mayJoin: z.boolean(),
});

export type Terms = z.output<typeof terms>;
export type Reward = z.output<typeof reward>;
export type Offer = z.output<typeof offer>;

export const listOffers = endpoint({
  route: "GET /wps/relay/promotions",
  summary: "The promotions on offer to the caller, with their whole terms",
  access: "anyone",
  reply: z.object({ list: z.array(offer) }),
});

export const findOfferByCode = endpoint({
  route: "GET /wps/relay/promotions/code",
  summary: "The promotion behind a code, to read before joining",
  ...forMembers,
  query: z.object({ code: z.string().max(64).default("") }),
  quota: { limit: 20, minutes: 60, per: "caller" },
  reply: offer,
});

export const uploadApplicationPicture = endpoint({
  route: "POST /wps/relay/promotions/pictures",
  summary: "Send a PNG or JPEG of up to 5 MiB, to attach to an application",
  ...forMembers,
  body: fileBody,
  bodyLimit: 5 * 1024 * 1024,
  quota: { limit: 30, minutes: 60, per: "caller" },
  reply: z.object({ pictureId: z.string() }),
});

export const joinPromotion = endpoint({
  route: "POST /wps/relay/promotions/join",
  summary: "Join, check in, use a code or apply",
  ...forMembers,
  movesMoney: true,
  body: z.object({
    promotionId: recordId,
    /** The version whose terms the player read. */
    version: z.number().int(),
    code: z.string().max(64).default(""),
    comment: z.string().trim().max(4_000).default(""),
    pictureIds: z.array(recordId).max(3).default([]),
    /** Gives up the first-deposit offer that was chosen before. */
    switches: z.boolean().default(false),
  }),
  quota: { limit: 60, minutes: 60, per: "caller" },
  reply: reward,
});

export const listRewards = endpoint({
  route: "GET /wps/relay/rewards",
  summary: "My rewards, newest first",
  ...forMembers,
  poll: true,
  query: pageQuery.extend({ show: z.enum(["current", "ended"]).default("current") }),
  reply: pageOf(reward),
});

export const claimReward = endpoint({
  route: "POST /wps/relay/rewards/claim",
  summary: "Turn an issued reward into cash",
  ...forMembers,
  movesMoney: true,
  body: z.object({ rewardId: recordId }),
  reply: reward,
});

export const forfeitReward = endpoint({
  route: "POST /wps/relay/rewards/forfeit",
  summary: "Give up a reward and its bonus money. Cash is untouched.",
  ...forMembers,
  movesMoney: true,
  alwaysOpen: true,
  body: z.object({ rewardId: recordId }),
  reply: reward,
});

/** Percent, with up to two decimals. */
const rebateRates = z.record(z.enum(GAME_GROUPS), z.number().min(0).max(100).multipleOf(0.01));
const wholePesos = wholeNumber(0, 1_000_000_000);

export const vipSchema = z.object({
  levels: z
    .array(
      z.object({
        /** Stays with the level through every edit, so that its reward is paid once. */
        id: z.string().max(40).default(""),
        name: z.string().trim().min(1).max(20),
        validBets: wholePesos,
        reward: wholePesos,
        rebates: rebateRates,
      }),
    )
    .max(20),
});

export const referralSchema = z.object({
  enabled: z.boolean(),
  popup: z.boolean(),
  reward: wholeNumber(1, 1_000_000),
  deposits: wholeNumber(1, 10_000_000),
  validBets: wholeNumber(1, 100_000_000),
});

export const readClub = endpoint({
  route: "GET /wps/member/vip",
  summary: "My VIP level, progress and rebate",
  ...forMembers,
  reply: vipSchema.extend({ level: z.number(), validBets: amount, rebate: amount }),
});

export const claimRebate = endpoint({
  route: "POST /wps/member/vip/rebate",
  summary: "Move my rebate to cash",
  ...forMembers,
  movesMoney: true,
  reply: reward,
});

export const readReferrals = endpoint({
  route: "GET /wps/member/referrals",
  summary: "My invitation link, the rules, and the masked progress of my 100 newest friends",
  ...forMembers,
  reply: z.object({
    code: z.string(),
    url: z.string(),
    /** Rows of the QR code, with 1 for a dark square. */
    qr: z.array(z.string()),
    rules: referralSchema,
    friends: z.array(
      z.object({
        maskedName: z.string(),
        joinedAt: moment,
        percent: z.number(),
        status: rewardStatus.nullable(),
      }),
    ),
  }),
});
