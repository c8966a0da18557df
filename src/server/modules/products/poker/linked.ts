import { findSharing, type Member, readMember } from "#modules/people/members";
import type { Sql } from "#platform/database/sql";
import type { AtTable } from "./chips.ts";
import { standUp } from "./stand-up.ts";

/** A shared address alone links nobody: whole mobile networks share one. */
export async function findLinkedIds(db: Sql, member: Member): Promise<bigint[]> {
  const links = [...(await findSharing(db, member))];
  return links.filter(([, kinds]) => kinds.some((kind) => kind !== "address")).map(([id]) => id);
}

/** Two accounts can become linked after they sat down. The one that has played fewer hands goes. */
export async function standUpLinked(at: AtTable): Promise<void> {
  const seats = at.table.seats.toSorted((first, second) => second.hands - first.hands);
  const staying: bigint[] = [];
  for (const seat of seats) {
    if (seat.memberId === null) continue;
    const linkedIds =
      staying.length > 0 ? await findLinkedIds(at.tx, await readMember(at.tx, seat.memberId)) : [];
    if (linkedIds.some((id) => staying.includes(id))) await standUp(at, [seat]);
    else staying.push(seat.memberId);
  }
}
