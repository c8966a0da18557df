import type { Answer, LoggedRequest, RegisteredRequest } from "#contract/admin/privacy";
import type { NewRequest } from "#contract/privacy";
import { foldUsername } from "#maths/account-rules";
import { phrase } from "#maths/phrases";
import { type Author, recordChange } from "#modules/base/audit";
import { figuresAt } from "#modules/base/settings";
import { noSuchPlayer } from "#modules/business/corrections";
import { deadlineSettings } from "#modules/people/alerts";
import { sendInboxMessage } from "#modules/people/inbox";
import { findMemberByUsername, tellMember } from "#modules/people/members";
import { dayOf, startOfDay } from "#platform/calendar";
import { DAY, shifted } from "#platform/clock";
import { inTransaction, type Tx } from "#platform/database/sql";
import { announce } from "#platform/http/live-streams";
import type { Platform } from "#platform/platform";
import type { Refusal } from "#platform/refusal";
import { refuse } from "./store.ts";

const ANSWERED = {
  title: phrase("We have answered your privacy request"),
  body: phrase("[Read the answer](/m/saferPlay?edit=privacy)."),
};

type Entry = NewRequest &
  Partial<Pick<RegisteredRequest, "loggedBy">> & { memberId: bigint; receivedAt: Date };

async function enter(platform: Platform, tx: Tx, entry: Entry): Promise<bigint> {
  const { requestDays } = figuresAt(platform, deadlineSettings, entry.receivedAt);
  const dueOn = dayOf(shifted(entry.receivedAt, requestDays * DAY), platform.config.timeZone);
  const { id } = await tx
    .insertInto("privacyRequests")
    .values({ ...entry, dueOn, status: "open" })
    .returning("id")
    .executeTakeFirstOrThrow();
  await announce(platform, tx, "staff", "privacy");
  return id;
}

export function makeRequest(
  platform: Platform,
  memberId: bigint,
  request: NewRequest,
): Promise<null> {
  return inTransaction(platform.db, async (tx) => {
    await enter(platform, tx, { ...request, memberId, receivedAt: platform.clock.now() });
    return null;
  });
}

/** A download is a request for access that answers itself. */
export async function noteDownload(
  { db, clock, config }: Platform,
  memberId: bigint,
): Promise<void> {
  const now = clock.now();
  await db
    .insertInto("privacyRequests")
    .values({
      memberId,
      kind: "access",
      detail: "",
      receivedAt: now,
      dueOn: dayOf(now, config.timeZone),
      status: "granted",
      answeredAt: now,
    })
    .execute();
}

export function logRequest(
  platform: Platform,
  author: Author,
  { username, receivedOn, ...request }: LoggedRequest,
): Promise<null | Refusal> {
  const receivedAt = receivedOn ? startOfDay(receivedOn, platform.config.timeZone) : author.now;
  return inTransaction(platform.db, async (tx) => {
    if (receivedAt > author.now) return refuse("privacy_request_in_future");
    const member = await findMemberByUsername(tx, foldUsername(username));
    if (!member) return noSuchPlayer().at("username");
    if (member.anonymisedAt) return refuse("already_anonymised");
    const entry = { ...request, memberId: member.id, receivedAt, loggedBy: author.username };
    const id = await enter(platform, tx, entry);
    await recordChange(tx, author, {
      action: "privacy-request.log",
      subject: `privacy-request:${id}`,
    });
    return null;
  });
}

export function answerRequest(
  platform: Platform,
  author: Author,
  id: bigint,
  answer: Answer,
): Promise<null | Refusal> {
  return inTransaction(platform.db, async (tx) => {
    const answered = await tx
      .updateTable("privacyRequests")
      .set({ ...answer, answeredBy: author.username, answeredAt: author.now })
      .where((where) => where.and({ id, status: "open" }))
      .returning("memberId")
      .executeTakeFirst();
    if (!answered) return refuse("privacy_request_not_open");
    await recordChange(tx, author, {
      action: "privacy-request.answer",
      subject: `privacy-request:${id}`,
      after: answer.status,
    });
    await sendInboxMessage(platform, tx, answered.memberId, ANSWERED);
    await tellMember(platform, tx, answered.memberId, "member");
    await announce(platform, tx, "staff", "privacy");
    return null;
  });
}
