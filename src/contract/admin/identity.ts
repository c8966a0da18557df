import { z } from "zod";
import { endpoint } from "../endpoint.ts";
import { moment, pageOf, pageQuery, recordId } from "../fields.ts";
import { photoSide, photoSource } from "../identity.ts";
import { playerName, reason } from "./fields.ts";

const reviewing = { access: "staff", permission: "compliance.identity" } as const;
const params = z.object({ id: recordId });
const status = z.enum(["pending", "verified", "rejected"]);

const checkRow = z.object({
  id: z.string(),
  player: playerName,
  status,
  idType: z.string(),
  submittedAt: moment,
  decidedBy: z.string().nullable(),
  reason: z.string().nullable(),
});

export type CheckRow = z.output<typeof checkRow>;

const checkDetail = checkRow.extend({
  legalName: z.string(),
  birthday: z.string(),
  age: z.number(),
  idNumber: z.string(),
  address: z.string().optional(),
  nationality: z.string().optional(),
  occupation: z.string().optional(),
  sourceOfIncome: z.string().optional(),
  placeOfBirth: z.string().optional(),
  permanentAddress: z.string().optional(),
  employer: z.string().optional(),
  idExpiresOn: z.string().nullable(),
  /** It was sent while an earlier ID still stood. */
  isRenewal: z.boolean(),
  /** Null where the check has no selfie. */
  selfieSource: photoSource.nullable(),
  /** What the account said before this check, where the check says otherwise. */
  formerName: z.string().nullable(),
  formerBirthday: z.string().nullable(),
  sameId: z.array(playerName),
  earlier: z.array(checkRow),
});

export type CheckDetail = z.output<typeof checkDetail>;

export const listChecks = endpoint({
  route: "GET /admin/api/identity",
  summary: "Identity checks: those that wait oldest first, the others newest first",
  ...reviewing,
  query: pageQuery.extend({
    status: status.default("pending"),
    username: z.string().trim().max(100).optional(),
  }),
  reply: pageOf(checkRow),
});

export const readCheck = endpoint({
  route: "GET /admin/api/identity/:id",
  summary: "One identity check with the facts to decide on. Reading it is audited",
  ...reviewing,
  params,
  reply: checkDetail,
});

export const readCheckPhoto = endpoint({
  route: "GET /admin/api/identity/:id/photos/:side",
  summary: "A photo of an identity check. Reading it is audited",
  ...reviewing,
  params: params.extend({ side: photoSide }),
  produces: "image/webp",
});

const decision = z.discriminatedUnion("action", [
  z.object({ action: z.literal("approve") }),
  z.object({ action: z.enum(["reject", "revoke"]), reason }),
]);

export type Decision = z.output<typeof decision>;

export const decideCheck = endpoint({
  route: "POST /admin/api/identity/:id/decision",
  summary:
    "Approve or reject a pending check, or revoke a verified one. The player sees the reason",
  ...reviewing,
  params,
  body: decision,
});
