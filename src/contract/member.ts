import { z } from "zod";
import { endpoint } from "./endpoint.ts";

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
    type: z.number(),
  }),
});
