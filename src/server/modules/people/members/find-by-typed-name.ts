import { parsePhoneNumberFromString } from "libphonenumber-js/mobile";
import { foldUsername } from "#maths/account-rules";
import type { Sql } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { isRefusal } from "#platform/refusal";
import { readNumber } from "./prove-number.ts";
import { findMemberByMobile, findMemberByUsername, type Member } from "./store.ts";

/**
 * Whom a person may mean by what they type where the username goes. A number can be one member's
 * imported username and another's mobile. The identifier is the same for all its spellings.
 */
export async function findByTypedName(
  platform: Platform,
  typed: string,
): Promise<{ identifier: string; members: Member[] }> {
  const { db } = platform;
  const username = foldUsername(typed);
  const number = readNumber(platform, { mobileNum: typed });
  const named = await findMemberByUsername(db, username);
  if (isRefusal(number)) return { identifier: username, members: named ? [named] : [] };

  const found = [named ?? (await findNamedAfter(db, number)), await findMemberByMobile(db, number)];
  const members = new Map(found.flatMap((member) => (member ? [[member.id, member]] : [])));
  return { identifier: number, members: [...members.values()] };
}

/** A spreadsheet may have dropped the username's leading zero or plus sign. */
function findNamedAfter(db: Sql, number: string): Promise<Member | undefined> {
  const national = parsePhoneNumberFromString(number)?.nationalNumber;
  const spellings = [number, number.slice(1), `0${national}`, `${national}`];
  return db
    .selectFrom("members")
    .selectAll()
    .where("username", "in", spellings)
    .orderBy("id")
    .executeTakeFirst();
}
