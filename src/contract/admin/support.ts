import { z } from "zod";
import { caseKind, caseStatus, caseText } from "../cases.ts";
import { chatMessage, newChatMessage } from "../chat.ts";
import { endpoint } from "../endpoint.ts";
import { moment, pageOf, pageQuery, recordId } from "../fields.ts";
import { playerName, playerParams, reason, version } from "./fields.ts";

const viewing = { access: "staff", permission: "support.view" } as const;
const working = { access: "staff", permission: "support.work" } as const;
const recovering = { access: "staff", permission: "support.recover" } as const;

const assignee = z.string().max(64).nullable();
const chatStatus = z.enum(["waiting", "answered", "closed"]);

const conversation = z.object({
  player: playerName,
  status: chatStatus,
  assignedTo: assignee,
  lastMessageAt: moment,
  lastText: z.string(),
});

export type Conversation = z.output<typeof conversation>;

export const listConversations = endpoint({
  route: "GET /admin/api/chats",
  summary: "The chat queue: those waiting longest first, the others latest first",
  ...viewing,
  poll: true,
  query: z.object({
    status: chatStatus.default("waiting"),
    assignedTo: z.string().max(64).optional(),
    cursor: z
      .string()
      .regex(/^\d{1,14}_\d{1,18}$/, "is not a cursor of this list")
      .optional(),
  }),
  reply: pageOf(conversation),
});

export const readConversation = endpoint({
  route: "GET /admin/api/chats/:id",
  summary: "A player's conversation, newest message first",
  ...viewing,
  poll: true,
  params: playerParams,
  query: pageQuery,
  reply: pageOf(chatMessage).extend({ conversation }),
});

export const replyInChat = endpoint({
  route: "POST /admin/api/chats/:id/messages",
  summary: "Answer a player. An unassigned conversation becomes the sender's",
  ...working,
  params: playerParams,
  body: newChatMessage,
});

export const assignChat = endpoint({
  route: "PUT /admin/api/chats/:id/assignee",
  summary: "Assign a conversation, unless someone else has just done so",
  ...working,
  params: playerParams,
  body: z.object({ from: assignee, to: assignee }),
});

export const closeChat = endpoint({
  route: "POST /admin/api/chats/:id/close",
  summary: "Close a conversation, unless it has a later message than the one that was seen",
  ...working,
  params: playerParams,
  body: z.object({ lastMessageAt: moment.max(40) }),
});

const savedReply = z.object({
  title: z.string().trim().min(1).max(60),
  text: z.string().trim().min(1).max(2_000),
});

export const readDesk = endpoint({
  route: "GET /admin/api/support/desk",
  summary: "The staff who can be assigned work, and the saved replies (at most 100)",
  ...viewing,
  reply: z.object({
    assignees: z.array(z.string()),
    savedReplies: z.array(savedReply.extend({ id: z.string() })),
  }),
});

export const addSavedReply = endpoint({
  route: "POST /admin/api/support/replies",
  summary: "Save a reply",
  ...working,
  body: savedReply,
});

export const deleteSavedReply = endpoint({
  route: "DELETE /admin/api/support/replies/:id",
  summary: "Delete a saved reply",
  ...working,
  params: z.object({ id: recordId }),
});

const caseSummary = z.object({
  caseNumber: z.string(),
  kind: caseKind,
  reference: z.string(),
  player: playerName.nullable(),
  status: caseStatus,
  assignedTo: assignee,
  firstText: z.string(),
  openedAt: moment,
  updatedAt: moment,
  version: z.number(),
});

export type CaseSummary = z.output<typeof caseSummary>;

const caseDetail = caseSummary.extend({
  messages: z.array(
    z.object({
      id: z.string(),
      kind: z.enum(["player", "reply", "note"]),
      author: z.string().nullable(),
      text: z.string(),
      sentAt: moment,
    }),
  ),
  /** The round or the payment, in a few labelled facts. */
  facts: z.array(z.object({ label: z.string(), value: z.string() })),
  securityQuestions: z.array(z.string()),
  isIdentityChecked: z.boolean(),
  identityTriesLeft: z.number(),
});

export type CaseDetail = z.output<typeof caseDetail>;

const caseParams = z.object({ caseNumber: recordId });

export const listCases = endpoint({
  route: "GET /admin/api/cases",
  summary: "Cases or feedback, newest first",
  ...viewing,
  poll: true,
  query: pageQuery.extend({
    list: z.enum(["cases", "feedback"]).default("cases"),
    status: caseStatus.optional(),
    assignedTo: z.string().max(64).optional(),
    number: z
      .string()
      .trim()
      .regex(/^#?\d{1,18}$/, "must be a case number, like 1001")
      .optional(),
  }),
  reply: pageOf(caseSummary),
});

export const readCase = endpoint({
  route: "GET /admin/api/cases/:caseNumber",
  summary: "One case",
  ...viewing,
  poll: true,
  params: caseParams,
  reply: caseDetail,
});

export const changeCase = endpoint({
  route: "PUT /admin/api/cases/:caseNumber",
  summary: "Set a case's status and who has it",
  ...working,
  params: caseParams,
  body: z.object({ status: caseStatus, assignedTo: assignee, version }),
});

export const writeOnCase = endpoint({
  route: "POST /admin/api/cases/:caseNumber/messages",
  summary: "Reply to the player, or add a note for staff",
  ...working,
  params: caseParams,
  body: z.object({ kind: z.enum(["reply", "note"]), text: caseText }),
});

export const revealRecoveryRequest = endpoint({
  route: "POST /admin/api/cases/:caseNumber/reveal",
  summary: "The account and the contact that a locked-out visitor typed. Seeing them is logged",
  ...recovering,
  params: caseParams,
  reply: z.object({ account: z.string(), contact: z.string() }),
});

const identityProofs = z.object({
  birthday: z.string().trim().max(10).optional(),
  lastDeposit: z.string().trim().max(40).optional(),
  securityAnswers: z.array(z.string().max(200)).max(5).optional(),
  sawDocument: z.boolean().optional(),
});

export type IdentityProofs = z.output<typeof identityProofs>;

export const checkIdentity = endpoint({
  route: "POST /admin/api/cases/:caseNumber/identity-check",
  summary: "Compare what the person says with the account. It needs two proofs, and none wrong",
  ...recovering,
  params: caseParams,
  body: identityProofs,
});

export const replacePhone = endpoint({
  route: "POST /admin/api/cases/:caseNumber/phone",
  summary: "Replace the account's mobile number, within an hour of an identity check",
  ...recovering,
  params: caseParams,
  body: z.object({ mobileNum: z.string().max(32), reason }),
});

export const resetPassword = endpoint({
  route: "POST /admin/api/cases/:caseNumber/password",
  summary: "Give the account a temporary password, within an hour of an identity check",
  ...recovering,
  params: caseParams,
  body: z.object({ reason }),
  reply: z.object({ temporaryPassword: z.string() }),
});
