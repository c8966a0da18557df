import { z } from "zod";
import { endpoint } from "./endpoint.ts";
import { sessionInfo } from "./session.ts";

export const registerByUsername = endpoint({
  route: "PUT /wps/member/register",
  summary: "Register with a username and a password",
  access: "public",
  encrypted: true,
  quota: { limit: 30, minutes: 10, per: "address" },
  body: z.object({
    username: z.string().max(64),
    password: z.string().max(128),
    confirmPassword: z.string().max(128),
    birthday: z.string().max(32).meta({ format: "date" }),
    ageConfirmed: z.boolean(),
    termsAccepted: z.boolean(),
  }),
  reply: sessionInfo,
});
