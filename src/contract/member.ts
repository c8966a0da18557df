import { z } from "zod";
import { endpoint } from "./endpoint.ts";
import { moment } from "./fields.ts";

export const readMemberInfo = endpoint({
  route: "GET /wps/member/info",
  summary: "Who the member is",
  access: "member",
  poll: true,
  alwaysOpen: true,
  reply: z.object({
    id: z.string(),
    account: z.string(),
    nickname: z.string().nullable(),
    avatarUrl: z.string(),
    /** Null unless the member is in a VIP club. */

    clubLabel: z.object({ labelName: z.string() }).nullable(),
    type: z.number(),
    /** Only a verified number. */
    mobileNum: z.string().nullable(),
    /** A number that was given at registration, and that cannot log in or reset until it is verified. */
    unverifiedMobileNum: z.string().nullable(),
    email: z.string().nullable(),
    emailVerified: z.boolean(),
    affiliateCode: z.string(),
    hasPassword: z.boolean(),
    mustChangePassword: z.boolean(),
    /** When a free trial ends. */
    expiresAt: moment.nullable(),
  }),
});
