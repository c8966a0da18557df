import { z } from "zod";
import { endpoint } from "../endpoint.ts";

const signedIn = z.object({
  username: z.string(),
  role: z.string(),
  permissions: z.array(z.string()),
  hasTotp: z.boolean(),
  /** What must be done before anything else is allowed. */
  firstStep: z.enum(["change-password", "set-up-totp"]).nullable(),
});

export type SignedIn = z.output<typeof signedIn>;

const password = z.string().min(1).max(128);
const ownAccount = { access: "staff", permission: "own-account" } as const;
const fewTries = { limit: 10, minutes: 10, per: "caller" } as const;

export const signIn = endpoint({
  route: "POST /admin/api/session",
  summary:
    "Sign in as staff. `totp` is an authenticator code or a recovery code. Sets an HttpOnly cookie",
  access: "public",
  quota: { limit: 30, minutes: 5, per: "caller" },
  body: z.object({
    username: z.string().min(1).max(64),
    password,
    totp: z.string().max(32).optional(),
  }),
  reply: signedIn,
});

export const readSession = endpoint({
  route: "GET /admin/api/session",
  summary: "Who is signed in",
  ...ownAccount,
  poll: true,
  reply: signedIn,
});

export const signOut = endpoint({
  route: "DELETE /admin/api/session",
  summary: "Sign out",
  ...ownAccount,
});

export const changeOwnPassword = endpoint({
  route: "PUT /admin/api/account/password",
  summary: "Change one's own password, which ends one's other sessions",
  ...ownAccount,
  quota: fewTries,
  body: z.object({ oldPassword: password, newPassword: password }),
});

export const startTotp = endpoint({
  route: "POST /admin/api/account/totp",
  summary: "Make a secret for an authenticator app. It counts once it is confirmed",
  ...ownAccount,
  reply: z.object({ secret: z.string(), uri: z.string() }),
});

export const confirmTotp = endpoint({
  route: "PUT /admin/api/account/totp",
  summary: "Confirm the authenticator with a code, and receive recovery codes",
  ...ownAccount,
  quota: fewTries,
  body: z.object({ totp: z.string().max(32) }),
  reply: z.object({ recoveryCodes: z.array(z.string()) }),
});

export const forgetTotp = endpoint({
  route: "POST /admin/api/account/totp/forget",
  summary: "Forget one's own authenticator and recovery codes, to set up another",
  ...ownAccount,
  quota: fewTries,
  body: z.object({ oldPassword: password, totp: z.string().min(1).max(32) }),
});

export const openStaffStream = endpoint({
  route: "GET /admin/api/live",
  summary: "Server-sent events, each naming a topic that has changed",
  ...ownAccount,
  poll: true,
  produces: "text/event-stream",
});
