import { createHash } from "node:crypto";
import type { ScreeningList } from "#contract/admin/protection";
import { namePairs } from "#maths/listed-names";
import type { RestrictedPerson } from "./store.ts";

type Born = Pick<RestrictedPerson, "birthday" | "partialBirthday">;
type Facts = Born & Pick<RestrictedPerson, "list" | "nameKey" | "idNumberHash">;

/** The politically exposed may play, under a closer watch. */
export const BLOCKING_LISTS: ScreeningList[] = ["restricted", "sanctioned"];

/** Systems that need a date write one of about 1900 for "unknown". */
const EARLIEST_BIRTHDAY = "1902";

/** Reviews are stored under it, so the same facts must always give the same one. */
export function fingerprintOf({
  list,
  nameKey,
  birthday,
  partialBirthday,
  idNumberHash,
}: Facts): string {
  const facts = JSON.stringify({ nameKey, birthday: birthday ?? partialBirthday, idNumberHash });
  const digest = createHash("sha256").update(facts).digest("base64url");
  return list === "restricted" ? digest : `${list} ${digest}`;
}

/** As much of YYYY-MM-DD as the list knows. */
export function knownBirthday({ birthday, partialBirthday }: Born): string | null {
  const listed = birthday ?? partialBirthday;
  return listed && listed >= EARLIEST_BIRTHDAY ? listed : null;
}

/** An entry with a full birthday is found by that, and needs none. */
export function pairsOf(person: Born & { name: string }): string[] {
  return person.birthday && knownBirthday(person) ? [] : namePairs(person.name);
}
