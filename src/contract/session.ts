import { z } from "zod";
import { endpoint } from "./endpoint.ts";
import { numberProof } from "./verification.ts";

export const sessionInfo = z.object({
  token: z.string(),
  /** Free trials have one of their own. */
  merchantCode: z.string(),
  userName: z.string(),
  type: z.number(),
  firstTimeLogin: z.boolean(),
  /** Given when the password must be changed. It stands in for the old one for 10 minutes. */
  passwordGrant: z.string().optional(),
});

export type SessionInfo = z.output<typeof sessionInfo>;

const credentials = numberProof
  .extend({
    type: z.enum(["username", "sms", "firebase", "remembered"]).default("username"),
    /** A username or a verified mobile number. */
    username: z.string().max(64).optional(),
    password: z.string().max(128).optional(),
    /** Sets the cookie that the type "remembered" logs in with. */
    remember: z.boolean().optional(),
    firebaseChannel: z.enum(["sms", "google", "facebook"]).optional(),
    captchaId: z.string().max(64).optional(),
    captcha: z.string().max(16).optional(),
  })
  .refine((given) => given.type !== "username" || given.username, {
    path: ["username"],
    error: "is required",
  })
  .refine((given) => given.type !== "username" || given.password, {
    path: ["password"],
    error: "is required",
  });

export type Credentials = z.output<typeof credentials>;

export const forgetLogin = endpoint({
  route: "DELETE /wps/session/remembered",
  summary: "Revoke this browser's remembered login",
  access: "public",
  alwaysOpen: true,
});

export const logIn = endpoint({
  route: "POST /wps/session/login",
  summary: "Log in",
  access: "public",
  encrypted: true,
  alwaysOpen: true,
  body: credentials,
  reply: sessionInfo,
});

export const logOut = endpoint({
  route: "DELETE /wps/session/logout",
  summary: "End this session",
  access: "member",
  alwaysOpen: true,
});

export const createCaptcha = endpoint({
  route: "GET /wps/captcha",
  summary: "A sum to solve, as a picture or in words. It works once, for 5 minutes",
  access: "public",
  alwaysOpen: true,
  quota: { per: "address", setting: "checks" },
  query: z.object({ format: z.enum(["image", "words"]).default("image") }),
  reply: z.object({
    captchaId: z.string(),
    /** A data URL. */
    image: z.string().optional(),
    question: z.string().optional(),
  }),
});

export const createLiveTicket = endpoint({
  route: "POST /wps/live/ticket",
  summary: "A ticket that opens the live stream once, within 60 seconds",
  access: "member",
  poll: true,
  alwaysOpen: true,
  quota: { limit: 120, minutes: 5, per: "caller" },
  reply: z.object({ ticket: z.string() }),
});

export const openLiveStream = endpoint({
  route: "GET /wps/live",
  summary: "Server-sent events, each naming a topic that has changed for the ticket's member",
  access: "public",
  alwaysOpen: true,
  query: z.object({
    ticket: z.string().max(64),
    watch: z
      .string()
      .regex(/^((table|jackpot):[a-z0-9-]{1,40}|cards:\d{1,15})$/)
      .optional()
      .meta({
        description: "Adds events named `shared` and `own`, which carry this one's news as JSON",
        examples: ["table:baccarat", "cards:12", "jackpot:real"],
      }),
  }),
  produces: "text/event-stream",
});
