import { createHash } from "node:crypto";
import { namePairs } from "#maths/listed-names";
import type { RestrictedPerson } from "./store.ts";

type Born = Pick<RestrictedPerson, "birthday" | "partialBirthday">;
type Facts = Born & Pick<RestrictedPerson, "nameKey" | "idNumberHash">;

/** Systems that need a date write one of about 1900 for "unknown". */
const EARLIEST_BIRTHDAY = "1902";

/** Reviews are stored under it, so the same facts must always give the same one. */
export function fingerprintOf({ nameKey, birthday, partialBirthday, idNumberHash }: Facts): string {
  const facts = JSON.stringify({ nameKey, birthday: birthday ?? partialBirthday, idNumberHash });
  return createHash("sha256").update(facts).digest("base64url");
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
