import { z } from "zod";
import { endpoint } from "../endpoint.ts";
import { reason, version } from "./fields.ts";

export const MOST_TEST_ACCOUNTS = 50;

const checklistItem = z.object({
  name: z.string(),
  title: z.string(),
  isDone: z.boolean(),
  /** What was found, or what to do. */
  detail: z.string(),
  /** Where it is done, below /admin. */
  href: z.string().nullable(),
  /** Some licences and line-ups do without it, so a site may open with it undone. */
  mayBeSkipped: z.boolean(),
});

export type ChecklistItem = z.output<typeof checklistItem>;

const launching = { access: "staff", permission: "site.edit" } as const;

export const readLaunch = endpoint({
  route: "GET /admin/api/launch",
  summary: "Whether the site has opened, its checklist as it stands now, and its test accounts",
  access: "staff",
  permission: "site.view",
  reply: z.object({
    isOpen: z.boolean(),
    checklist: z.array(checklistItem),
    testAccounts: z.array(z.object({ username: z.string(), exists: z.boolean() })),
    version: z.number(),
  }),
});

export const saveTestAccounts = endpoint({
  route: "PUT /admin/api/launch/test-accounts",
  summary: "Name the players who may log in before the site opens",
  ...launching,
  body: z.object({
    usernames: z.array(z.string().trim().min(1).max(64)).max(MOST_TEST_ACCOUNTS),
    version,
  }),
});

export const takePass = endpoint({
  route: "POST /admin/api/launch/pass",
  summary:
    "Set a cookie that lets this browser use the site for 12 hours, though it has not opened",
  ...launching,
});

export const openSite = endpoint({
  route: "POST /admin/api/launch",
  summary: "Open the site to everyone, for good",
  ...launching,
  body: z.object({
    /** The names of items that are not done, and that this site does without. */
    skipped: z.array(z.string().max(32)).max(20).default([]),
    reason,
  }),
});
