import type { FastifyReply } from "fastify";
import type * as contract from "#contract/admin/opening";
import type { ReplyOf } from "#contract/endpoint";
import { foldUsername } from "#maths/account-rules";
import { type Author, recordChange } from "#modules/base/audit";
import {
  hasOpened,
  issuePass,
  loadSettings,
  openingSettings,
  saveSettings,
  settingsOf,
  settingsVersion,
} from "#modules/base/settings";
import { findMemberByUsername } from "#modules/people/members";
import { column } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { defineRefusals, type Refusal } from "#platform/refusal";
import { type LaunchServices, runChecklist } from "./checklist.ts";

const refuse = defineRefusals({
  site_already_open: { status: 409, message: "The site has already opened." },
  checklist_not_done: { status: 422, message: "The site cannot open yet. Still to do: {items}." },
  import_under_way: {
    status: 409,
    message: "Players are being imported or removed. Open the site once that has ended.",
  },
});

export async function readLaunch(
  platform: Platform,
  services: LaunchServices,
): Promise<ReplyOf<typeof contract.readLaunch>> {
  const { isOpen, testAccounts: usernames } = settingsOf(platform, openingSettings);
  const testAccounts = [];
  for (const username of usernames) {
    const member = await findMemberByUsername(platform.db, username);
    testAccounts.push({ username, exists: member !== undefined });
  }
  const checklist = await runChecklist(platform, services, platform.clock.now());
  return { isOpen, checklist, testAccounts, version: settingsVersion(platform, openingSettings) };
}

/** A name needs no account yet, so the list outlasts a rehearsed import. */
export async function saveTestAccounts(
  platform: Platform,
  author: Author,
  { usernames, version }: { usernames: string[]; version: number },
): Promise<null | Refusal> {
  // Settings from before another process opened the site would close it again.
  await loadSettings(platform);
  if (hasOpened(platform)) return refuse("site_already_open");
  const before = settingsOf(platform, openingSettings).testAccounts;
  const after = [...new Set(usernames.map(foldUsername))];
  const change = { action: "launch.test-accounts", subject: "launch", before, after };
  const refusal = await saveSettings(
    platform,
    openingSettings,
    { testAccounts: after },
    { version, alongside: (tx) => recordChange(tx, author, change) },
  );
  return refusal ?? null;
}

export async function givePass(
  platform: Platform,
  author: Author,
  reply: FastifyReply,
): Promise<null | Refusal> {
  if (hasOpened(platform)) return refuse("site_already_open");
  await recordChange(platform.db, author, { action: "launch.pass", subject: "launch" });
  issuePass(platform, reply);
  return null;
}

export async function openSite(
  platform: Platform,
  services: LaunchServices,
  author: Author,
  { skipped, reason }: { skipped: string[]; reason: string },
): Promise<null | Refusal> {
  await loadSettings(platform);
  if (hasOpened(platform)) return refuse("site_already_open");
  const checklist = await runChecklist(platform, services, author.now);
  const undone = checklist.filter(({ isDone }) => !isDone);
  const needed = undone.filter(
    ({ name, mayBeSkipped }) => !mayBeSkipped || !skipped.includes(name),
  );
  if (needed.length > 0)
    return refuse("checklist_not_done", { items: column(needed, "title").join(", ") });
  const underWay = await platform.db
    .selectFrom("playerImports")
    .select("id")
    .where("state", "in", ["running", "undoing"])
    .executeTakeFirst();
  if (underWay) return refuse("import_under_way");

  const after = { skipped: column(undone, "title") };
  const change = { action: "launch.open", subject: "launch", after, reason };
  const refusal = await saveSettings(
    platform,
    openingSettings,
    { isOpen: true, testAccounts: [] },
    { alongside: (tx) => recordChange(tx, author, change) },
  );
  return refusal ?? null;
}
