import type { Freeze, Restriction } from "#contract/admin/players";
import { type Author, recordChange } from "#modules/base/audit";
import { openBooks, setFreezes, underWalletLock } from "#modules/base/ledger";
import { noSuchPlayer } from "#modules/business/corrections";
import {
  correctBirthday,
  endAllSessions,
  forcePasswordChange,
  type Member,
  readMember,
  setMemberStatus,
} from "#modules/people/members";
import { column, inTransaction, type Tx } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { isRefusal, type Refusal } from "#platform/refusal";
import { refuse } from "./refusals.ts";
import { subjectOf } from "./store.ts";

const restrictions: Record<
  Restriction,
  (platform: Platform, tx: Tx, memberId: bigint) => Promise<unknown>
> = {
  lock: (platform, tx, memberId) => setMemberStatus(platform, tx, memberId, "locked"),
  unlock: (platform, tx, memberId) => setMemberStatus(platform, tx, memberId, "active"),
  "force-password-change": forcePasswordChange,
  "end-sessions": endAllSessions,
};

export function restrictPlayer(
  platform: Platform,
  author: Author,
  member: Member,
  { restriction, reason }: { restriction: Restriction; reason: string },
): Promise<Refusal | null> {
  return underWalletLock(platform, member.id, async ({ tx }) => {
    const before = await standingOf(tx, member.id);
    if (before.status === "closed") return refuse("player_closed");
    const result = await restrictions[restriction](platform, tx, member.id);
    if (isRefusal(result)) return result;
    const after = await standingOf(tx, member.id);
    await recordChange(tx, author, {
      action: `player.${restriction}`,
      subject: subjectOf(member),
      before,
      after,
      reason,
    });
    return null;
  });
}

async function standingOf(
  tx: Tx,
  memberId: bigint,
): Promise<Pick<Member, "status" | "mustChangePassword">> {
  const { status, mustChangePassword } = await readMember(tx, memberId);
  return { status, mustChangePassword };
}

interface FreezeRequest {
  playerIds: string[];
  freezes: Freeze[];
  isFrozen: boolean;
  reason: string;
}

export function freezePlayers(
  { db, clock }: Platform,
  author: Author,
  { playerIds, freezes, isFrozen, reason }: FreezeRequest,
): Promise<Refusal | null> {
  return inTransaction(db, async (tx) => {
    const members = await tx
      .selectFrom("members")
      .select(["id", "username"])
      .where("publicId", "in", playerIds)
      .execute();
    if (members.length < new Set(playerIds).size) return noSuchPlayer().at("playerIds");
    const books = await openBooks(tx, column(members, "id"), clock);

    for (const member of members) {
      const before = books.wallet(member.id).frozen;
      const after = isFrozen
        ? [...new Set([...before, ...freezes])]
        : before.filter((freeze) => !freezes.includes(freeze));
      await setFreezes(books, member.id, after);
      await recordChange(tx, author, {
        action: isFrozen ? "player.freeze" : "player.unfreeze",
        subject: subjectOf(member),
        before,
        after,
        reason,
      });
    }
    return null;
  });
}

/** The dates stay out of the audit log, which more roles can read than may see them. */
export function changeBirthday(
  platform: Platform,
  author: Author,
  member: Member,
  { birthday, reason }: { birthday: string; reason: string },
): Promise<Refusal | null> {
  return inTransaction(platform.db, async (tx) => {
    const refusal = await correctBirthday(platform, tx, member.id, birthday);
    if (refusal) return refusal;
    await recordChange(tx, author, {
      action: "player.correct-birthday",
      subject: subjectOf(member),
      reason,
    });
    return null;
  });
}
