import { z } from "zod";
import { phrase } from "#maths/phrases";
import { endpoint } from "./endpoint.ts";
import { fileBody, moment } from "./fields.ts";
import { playerText } from "./player-text.ts";
import { requiredBefore } from "./protection-settings.ts";

export const photoSide = z.enum(["front", "back", "selfie"]);
export type PhotoSide = z.output<typeof photoSide>;

/** As the browser says: taken with the camera on our page, or chosen as a file. */
export const photoSource = z.enum(["camera", "file"]);
export type PhotoSource = z.output<typeof photoSource>;

export const idType = z.enum(
  ["national_id", "passport", "drivers_licence", "umid", "postal_id", "prc_id", "other"],
  phrase("must be one of the listed kinds of ID"),
);
export type IdType = z.output<typeof idType>;

const filled = (longest: number) => z.string().trim().min(1).max(longest);

const application = z.object({
  payeeName: z.string().max(254),
  birthday: z.string().trim().max(20),
  idType,
  idNumber: z.string().max(64),
  address: filled(200),
  nationality: filled(60),
  occupation: filled(60),
  sourceOfIncome: filled(60),
  /** These three are needed where the site has `needsAllFacts`. */
  placeOfBirth: z.string().trim().max(100).optional(),
  permanentAddress: z.string().trim().max(200).optional(),
  employer: z.string().trim().max(100).optional(),
  /** YYYY-MM-DD. Left out or empty for an ID that does not expire. */
  idExpiresOn: z.string().trim().max(20).optional(),
});

export type IdentityApplication = z.output<typeof application>;

const identity = z.object({
  status: z.enum(["none", "pending", "verified", "rejected"]),
  /** Why the last try was rejected. */
  reason: playerText.nullable(),
  submittedAt: moment.nullable(),
  /** Set while a verified ID is about to expire. The reason is why a new one was rejected. */
  renewal: z.object({ isPending: z.boolean(), reason: playerText.nullable() }).nullable(),
  requiredBefore,
  needsAllFacts: z.boolean(),
  /** The photos that have arrived for the next try. */
  photos: z.array(photoSide),
  /** What is known already, to fill the form with. */
  details: application.partial(),
});

export type OwnIdentity = z.output<typeof identity>;

export const readOwnIdentity = endpoint({
  route: "GET /wps/member/identity",
  summary: "Where the member's identity check stands",
  access: "real-member",
  reply: identity,
});

export const uploadIdentityPhoto = endpoint({
  route: "PUT /wps/member/identity/photo",
  summary: "Send one photo for the next identity check, in place of any earlier one of that side",
  leadsToWithdrawal: true,
  access: "real-member",
  quota: { limit: 30, minutes: 60, per: "caller" },
  query: z.object({ side: photoSide, source: photoSource.default("file") }),
  body: fileBody,
  bodyLimit: 15 * 1024 * 1024,
});

export const submitIdentity = endpoint({
  route: "POST /wps/member/identity",
  summary: "Submit the details and the three photos for review",
  leadsToWithdrawal: true,
  access: "real-member",
  quota: { limit: 20, minutes: 60, per: "caller" },
  body: application,
  reply: identity,
});

export const readSamplePhoto = endpoint({
  route: "GET /sandbox/id-photos/:side",
  summary: "A drawn sample of an identity photo, for trying the check without a real ID",
  access: "public",
  params: z.object({ side: photoSide }),
  produces: "image/webp",
});
