import { type Author, recordChange } from "#modules/base/audit";
import { type Books, underWalletLock } from "#modules/base/ledger";
import { readMember, tellMember } from "#modules/people/members";
import type { Tx } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { readSafeguards, type Safeguards } from "./store.ts";

/** Whose protection is changed, and by which staff member if not by the player. */
export interface Subject {
  memberId: bigint;
  staff?: { author: Author; reason: string };
}

export interface Change {
  tx: Tx;
  books: Books;
  now: Date;
  safeguards: Safeguards;
  /** Writes the player's history, and the audit log too when staff are acting. */
  record(action: string, detail: string): Promise<void>;
}

/** Runs under the wallet lock, so every bet and deposit comes wholly before a change or after it. */
export function changeSafeguards<Value>(
  platform: Platform,
  { memberId, staff }: Subject,
  change: (change: Change) => Promise<Value>,
): Promise<Value> {
  return underWalletLock(platform, memberId, async (books) => {
    const { tx, now } = books;

    async function record(action: string, detail: string): Promise<void> {
      const entry = { memberId, at: now, action, detail, staff: staff?.author.username };
      await tx.insertInto("protectionHistory").values(entry).execute();
      await tellMember(platform, tx, memberId, "member");
      if (!staff) return;
      const subject = `player:${(await readMember(tx, memberId)).username}`;
      await recordChange(tx, staff.author, {
        action,
        subject,
        after: detail,
        reason: staff.reason,
      });
    }

    return change({ tx, books, now, safeguards: await readSafeguards(tx, memberId), record });
  });
}
