import type { CheckDetail, CheckRow, Decision } from "#contract/admin/identity";
import type { PhotoSide } from "#contract/identity";
import { ageOn, foldUsername } from "#maths/account-rules";
import { compareNames } from "#maths/names";
import { type Author, recordChange } from "#modules/base/audit";
import { openBooks } from "#modules/base/ledger";
import {
  checkNotBarred,
  hashIdNumber,
  openDetails,
  readMember,
  tellMember,
  unlockIdentity,
} from "#modules/people/members";
import { dayOf } from "#platform/calendar";
import { type Page, type Paging, toPage } from "#platform/database/pages";
import { inTransaction, type Sql } from "#platform/database/sql";
import { announce } from "#platform/http/live-streams";
import { publish } from "#platform/outbox";
import type { Platform } from "#platform/platform";
import { isRefusal, type Refusal } from "#platform/refusal";
import { hasExpired } from "./check-facts.ts";
import { refuse } from "./refusals.ts";
import type { IdentityCheck } from "./store.ts";

type Status = IdentityCheck["status"];
type NamedCheck = IdentityCheck & { publicId: string; username: string };

const MOST_RELATED = 20;

const checkMoves: Record<Status, Partial<Record<Decision["action"], Status>>> = {
  pending: { approve: "verified", reject: "rejected" },
  verified: { revoke: "rejected" },
  rejected: {},
};

function checks(db: Sql) {
  return db
    .selectFrom("identityChecks")
    .innerJoin("members", "members.id", "identityChecks.memberId")
    .selectAll("identityChecks")
    .select(["publicId", "username"]);
}

async function findCheck(db: Sql, id: bigint): Promise<NamedCheck | Refusal> {
  const check = await checks(db).where("identityChecks.id", "=", id).executeTakeFirst();
  return check ?? refuse("identity_check_not_found");
}

function present(check: NamedCheck): CheckRow {
  const { status, idType, decidedBy, reason } = check;
  const player = { id: check.publicId, username: check.username };
  const submittedAt = check.submittedAt.toISOString();
  return { id: String(check.id), player, status, idType, submittedAt, decidedBy, reason };
}

export async function listChecks(
  db: Sql,
  query: Paging & { status: Status; username?: string },
): Promise<Page<CheckRow>> {
  const { status, username, cursor, limit } = query;
  const isQueue = status === "pending";
  let listed = checks(db).where("identityChecks.status", "=", status);
  if (username) listed = listed.where("username", "^@", foldUsername(username));
  if (cursor) listed = listed.where("identityChecks.id", isQueue ? ">" : "<", BigInt(cursor));
  const ordered = listed.orderBy("identityChecks.id", isQueue ? "asc" : "desc");
  return toPage(await ordered.limit(limit + 1).execute(), limit, present);
}

export async function readCheck(
  platform: Platform,
  author: Author,
  id: bigint,
): Promise<CheckDetail | Refusal> {
  const { db, keyring, config } = platform;
  const check = await findCheck(db, id);
  if (isRefusal(check)) return check;
  await recordChange(db, author, { action: "identity.view", subject: `player:${check.username}` });

  const { memberId, legalName, birthday, formerName, formerBirthday } = check;
  const idNumber = keyring.open(check.sealedIdNumber).toString();
  const sameId = db
    .selectFrom("members")
    .select(["publicId as id", "username"])
    .where("idNumberHash", "=", await hashIdNumber(platform, idNumber))
    .where("members.id", "<>", memberId);
  const earlier = checks(db)
    .where("memberId", "=", memberId)
    .where("identityChecks.id", "<", id)
    .orderBy("identityChecks.id", "desc");
  const selfie = db
    .selectFrom("identityPhotos")
    .select("source")
    .where((where) => where.and({ checkId: id, side: "selfie" }));
  return {
    ...openDetails(keyring, check.sealedDetails),
    ...present(check),
    legalName,
    birthday,
    idNumber,
    idExpiresOn: check.idExpiresOn,
    selfieSource: (await selfie.executeTakeFirst())?.source ?? null,
    age: ageOn(dayOf(author.now, config.timeZone), birthday),
    formerName: formerName && compareNames(formerName, legalName) !== "same" ? formerName : null,
    formerBirthday: formerBirthday === birthday ? null : formerBirthday,
    sameId: await sameId.limit(MOST_RELATED).execute(),
    earlier: (await earlier.limit(MOST_RELATED).execute()).map(present),
  };
}

export async function readCheckPhoto(
  { db, keyring }: Platform,
  author: Author,
  checkId: bigint,
  side: PhotoSide,
): Promise<Buffer | Refusal> {
  const photo = await db
    .selectFrom("identityPhotos")
    .innerJoin("members", "members.id", "identityPhotos.memberId")
    .select(["sealed", "username"])
    .where((where) => where.and({ checkId, side }))
    .executeTakeFirst();
  if (!photo) return refuse("identity_check_not_found");
  const subject = `player:${photo.username}`;
  await recordChange(db, author, { action: "identity.view-photo", subject, after: { side } });
  return keyring.open(photo.sealed);
}

export function decideCheck(
  platform: Platform,
  author: Author,
  id: bigint,
  decision: Decision,
): Promise<null | Refusal> {
  return inTransaction(platform.db, async (tx) => {
    const found = await findCheck(tx, id);
    if (isRefusal(found)) return found;
    const { memberId, username } = found;
    await openBooks(tx, [memberId], platform.clock);
    // Read again under the lock: another reviewer may have decided meanwhile.
    const { status: before } = (await findCheck(tx, id)) as NamedCheck;
    const status = checkMoves[before][decision.action];
    if (!status) return refuse("identity_check_decided", { status: before });
    if (status === "verified" && hasExpired(platform, found.idExpiresOn))
      return refuse("id_expired");
    if (status === "verified" && (await isIdBarred(tx, memberId, author.now))) {
      return refuse("identity_id_barred");
    }

    const reason = "reason" in decision ? decision.reason : undefined;
    const decided = { status, reason, decidedAt: author.now, decidedBy: author.username };
    await tx.updateTable("identityChecks").set(decided).where("id", "=", id).execute();
    if (status === "rejected") await unlockIdentity(platform, tx, memberId);
    const change = { subject: `player:${username}`, before, after: status, reason };
    await recordChange(tx, author, { action: `identity.${decision.action}`, ...change });
    await publish(tx, "identity.decided", {
      memberId: String(memberId),
      isVerified: status === "verified",
    });
    await tellMember(platform, tx, memberId, "member");
    await announce(platform, tx, "staff", "identity");
    return null;
  });
}

async function isIdBarred(db: Sql, id: bigint, now: Date): Promise<boolean> {
  const { idNumberHash } = await readMember(db, id);
  return (await checkNotBarred(db, { id, idNumberHash }, now)) !== undefined;
}
