import { z } from "zod";
import { endpoint } from "./endpoint.ts";
import { fileBody } from "./fields.ts";

const typed = z.string().max(254);

const personalDetails = z
  .object({
    address: z.string().trim().max(200),
    nationality: z.string().trim().max(60),
    occupation: z.string().trim().max(60),
    sourceOfIncome: z.string().trim().max(60),
    placeOfBirth: z.string().trim().max(100),
    permanentAddress: z.string().trim().max(200),
    employer: z.string().trim().max(100),
  })
  .partial();

export type PersonalDetails = z.output<typeof personalDetails>;

const change = { access: "real-member", quota: { limit: 30, minutes: 10, per: "caller" } } as const;
const avatar = z.object({ avatarUrl: z.string() });

export const readProfile = endpoint({
  route: "GET /wps/member/info/profile",
  summary: "The member's personal details",
  access: "real-member",
  reply: personalDetails.extend({
    payeeName: z.string().nullable(),
    birthday: z.string().nullable(),
    /** The name and the birthday are under review or verified. */
    identityLocked: z.boolean(),
  }),
});

export const saveDetails = endpoint({
  route: "PUT /wps/member/info/profile",
  summary: "Change the details that are given. An empty one is removed",
  ...change,
  body: personalDetails,
});

export const saveNickname = endpoint({
  route: "PUT /wps/member/info/nickname",
  summary: "Change the nickname. An empty one is removed",
  ...change,
  body: z.object({ nickname: typed }),
});

export const savePayeeName = endpoint({
  route: "PUT /wps/member/info/payeename",
  summary: "Change the legal name",
  ...change,
  body: z.object({ payeeName: typed }),
});

export const saveEmail = endpoint({
  route: "PUT /wps/member/info/email",
  summary: "Change the e-mail address, with the code that was sent to it",
  ...change,
  body: z.object({ email: typed, verificationCode: z.string().max(16) }),
});

export const readAvatar = endpoint({
  route: "GET /wps/member/info/icon",
  summary: "The member's avatar",
  access: "member",
  reply: avatar,
});

export const pickAvatar = endpoint({
  route: "POST /wps/member/info/icon",
  summary: "Use one of the eight preset avatars. The body may be form-encoded",
  ...change,
  body: z.object({ icon: z.coerce.number().int().min(1).max(8) }),
  reply: avatar,
});

export const uploadAvatar = endpoint({
  route: "POST /wps/member/info/icon/photo",
  summary: "Use a photo as the avatar. It is cropped to 192 by 192",
  access: "real-member",
  quota: { limit: 10, minutes: 24 * 60, per: "caller" },
  body: fileBody,
  bodyLimit: 15 * 1024 * 1024,
  reply: avatar,
});
