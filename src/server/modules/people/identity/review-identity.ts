import type { CheckDetail, CheckRow, Decision } from "#contract/admin/identity";
import type { PhotoSide } from "#contract/identity";
import { ageOn, foldUsername } from "#maths/account-rules";
import { foldIdNumber } from "#maths/id-numbers";
import { compareNames } from "#maths/names";
import { type Author, recordChange } from "#modules/base/audit";
import { openBooks } from "#modules/base/ledger";
import {
  checkNotBarred,
  claimIdentity,
  hashIdNumber,
  openDetails,
  readIdNumberKeysIn,
  tellMember,
  unlockIdentity,
} from "#modules/people/members";
import { dayOf } from "#platform/calendar";
import { type Page, type Paging, toPage } from "#platform/database/pages";
import { inTransaction, type Sql, type Tx } from "#platform/database/sql";
import { announce } from "#platform/http/live-streams";
import { hashWith } from "#platform/keyed-digests";
import { publish } from "#platform/outbox";
import type { Platform } from "#platform/platform";
import { isRefusal, type Refusal } from "#platform/refusal";
import { hasExpired } from "./check-facts.ts";
import { refuse } from "./refusals.ts";
import type { IdentityCheck } from "./store.ts";

type Status = IdentityCheck["status"];
type NamedCheck = IdentityCheck & { publicId: string; username: string };

const MOST_RELATED = 20;
const REPLACED = "Replaced by a newer ID.";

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
    isRenewal: check.isRenewal,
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
    const refusal = status === "verified" && (await admit(platform, tx, author, found));
    if (refusal) return refusal;

    const reason = "reason" in decision ? decision.reason : undefined;
    const decided = { status, reason, decidedAt: author.now, decidedBy: author.username };
    await tx.updateTable("identityChecks").set(decided).where("id", "=", id).execute();
    const standing = await findStanding(tx, memberId);
    if (!standing) await unlockIdentity(platform, tx, memberId);
    const change = { subject: `player:${username}`, before, after: status, reason };
    await recordChange(tx, author, { action: `identity.${decision.action}`, ...change });
    // Whoever has sent a renewal is not asked to try again.
    if (standing?.status !== "pending") {
      await publish(tx, "identity.decided", {
        memberId: String(memberId),
        isVerified: status === "verified",
      });
    }
    await tellMember(platform, tx, memberId, "member");
    await announce(platform, tx, "staff", "identity");
    return null;
  });
}

function findStanding(db: Sql, memberId: bigint): Promise<{ status: Status } | undefined> {
  const own = db.selectFrom("identityChecks").select("status").where("memberId", "=", memberId);
  return own.where("status", "<>", "rejected").executeTakeFirst();
}

/** Checks an ID that is about to be approved. A renewal then takes the earlier ID's place. */
async function admit(
  platform: Platform,
  tx: Tx,
  author: Author,
  check: IdentityCheck,
): Promise<Refusal | undefined> {
  const { memberId, legalName: payeeName, birthday } = check;
  if (hasExpired(platform, check.idExpiresOn)) return refuse("id_expired");
  const idNumber = platform.keyring.open(check.sealedIdNumber).toString();
  const idNumberHash = hashWith(await readIdNumberKeysIn(platform, tx), foldIdNumber(idNumber));
  if (await checkNotBarred(platform, tx, { id: memberId, idNumberHash })) {
    return refuse("identity_id_barred");
  }
  if (!check.isRenewal) return undefined;

  await tx
    .updateTable("identityChecks")
    .set({
      status: "rejected",
      reason: REPLACED,
      decidedAt: author.now,
      decidedBy: author.username,
    })
    .where((where) => where.and({ memberId, status: "verified" }))
    .execute();
  await unlockIdentity(platform, tx, memberId);
  const details = { ...openDetails(platform.keyring, check.sealedDetails), idNumber };
  return claimIdentity(platform, tx, memberId, { payeeName, birthday, idNumberHash, details });
}
