import { Unreadable } from "#platform/sheets/cells";
import { PHPASS_ALPHABET, type Recipe, workOut } from "./recipes.ts";

export interface OldHash {
  recipe: Recipe;
  digest: string;
}

type Reading = OldHash | Unreadable;

// Anyone can make the site check a hash, by trying to log in. Each cap is about a second's work.
const MOST = { bcrypt: 14, phpass: 18, rounds: 2_000_000, kilobytes: 262_144, passes: 10 };
const KEY_BYTES = { least: 16, most: 64 };
const ASP_NET_DIGESTS = ["sha1", "sha256", "sha512"];
const INNERMOST = /\b(?:md5|sha1|sha256|sha512)\((?:password|salt|#)(?:\+(?:password|salt|#))*\)/g;

const UNKNOWN = new Unreadable("is of an unknown kind");
const TOO_COSTLY = new Unreadable("takes too long to check");

const forms: [shape: RegExp, read: (...parts: string[]) => Reading][] = [
  [/^(?:\{bcrypt\}|bcrypt\$)?\$2[abxy]\$(\d\d)\$([./\w]{21}[.Oeu])([./\w]{31})$/, readBcrypt],
  [/^\$[PH]\$([./\w])([./\w]{8})([./\w]{22})$/, readPhpass],
  [/^\$argon2(id|i)\$v=19\$m=(\d+),t=(\d+),p=(\d)\$([\w+/]{11,})\$([\w+/]+)$/, readArgon2],
  [/^pbkdf2_(sha1|sha256)\$(\d+)\$([^$]+)\$([\w+/]+=*)$/, readDjangoKey],
  [/^(md5|sha1)\$([^$]*)\$([\da-f]+)$/, readDjangoDigest],
  [/^\{pbkdf2\}([\da-f]{16})([\da-f]{64})$/, readSpring("sha1", 185_000)],
  [/^\{pbkdf2@SpringSecurity_v5_8\}([\da-f]{32})([\da-f]{64})$/, readSpring("sha256", 310_000)],
  [/^(A[A-Q][\w+/]{58,}=*)$/, readAspNet],
];

/** A bare digest does not say how it was made, so it needs the formula, and the salt if it has one. */
export function readOldHash(hash: string, given: { formula?: string; salt?: string }): Reading {
  if (/^(?:[\da-f]{8}){4,16}$/i.test(hash)) return readBareDigest(hash, given);
  const [shape, read] = forms.find(([form]) => form.test(hash)) ?? [];
  return read?.(...(shape?.exec(hash)?.slice(1) ?? [])) ?? UNKNOWN;
}

function readBcrypt(cost = "", salt = "", digest = ""): Reading {
  if (Number(cost) > MOST.bcrypt) return TOO_COSTLY;
  if (Number(cost) < 4 || salt.includes("_")) return UNKNOWN;
  return { recipe: { scheme: "bcrypt", setting: `$2b$${cost}$${salt}` }, digest };
}

function readPhpass(symbol = "", salt = "", digest = ""): Reading {
  const cost = PHPASS_ALPHABET.indexOf(symbol);
  if (cost < 7) return UNKNOWN;
  return cost > MOST.phpass ? TOO_COSTLY : { recipe: { scheme: "phpass", cost, salt }, digest };
}

function readArgon2(kind = "", ...parts: string[]): Reading {
  const [memoryCost = 0, timeCost = 0, parallelism = 0] = parts.map(Number);
  const [salt = "", key = ""] = parts.slice(3).map(hexOfBase64);
  if (memoryCost > MOST.kilobytes || timeCost > MOST.passes) return TOO_COSTLY;
  if (timeCost < 1 || parallelism < 1 || memoryCost < 8 * parallelism) return UNKNOWN;
  const algorithm = kind === "id" ? 2 : 1;
  const costs = { algorithm, memoryCost, timeCost, parallelism, outputLen: key.length / 2 };
  return checkKey(key) ?? { recipe: { scheme: "argon2", costs, salt }, digest: key };
}

function readDjangoKey(digest = "", rounds = "", salt = "", key = ""): Reading {
  return derivedKey(digest, Number(rounds), Buffer.from(salt).toString("hex"), hexOfBase64(key));
}

function readDjangoDigest(algorithm = "", salt = "", digest = ""): Reading {
  const formula = `${algorithm}(${salt && "salt+"}password)`;
  return readBareDigest(digest, { formula, salt });
}

function readSpring(digest: string, rounds: number): (...parts: string[]) => Reading {
  return (salt = "", key = "") => derivedKey(digest, rounds, salt, key);
}

function readAspNet(base64 = ""): Reading {
  const bytes = Buffer.from(base64, "base64");
  const hexOf = (start: number, end?: number): string => bytes.toString("hex", start, end);
  if (bytes[0] === 0)
    return bytes.length === 49 ? derivedKey("sha1", 1_000, hexOf(1, 17), hexOf(17)) : UNKNOWN;
  const digest = ASP_NET_DIGESTS[bytes.readUInt32BE(1)];
  const keyStart = 13 + bytes.readUInt32BE(9);
  if (bytes[0] !== 1 || !digest || keyStart > bytes.length) return UNKNOWN;
  return derivedKey(digest, bytes.readUInt32BE(5), hexOf(13, keyStart), hexOf(keyStart));
}

function derivedKey(digest: string, rounds: number, salt: string, key: string): Reading {
  if (rounds < 1) return UNKNOWN;
  if (rounds > MOST.rounds) return TOO_COSTLY;
  const recipe: Recipe = { scheme: "pbkdf2", digest, rounds, salt, length: key.length / 2 };
  return checkKey(key) ?? { recipe, digest: key };
}

/** Many passwords would fit a short key. */
function checkKey(hex: string): Unreadable | undefined {
  if (hex.length / 2 < KEY_BYTES.least) return new Unreadable("is cut short");
  return hex.length / 2 > KEY_BYTES.most ? TOO_COSTLY : undefined;
}

function readBareDigest(hash: string, given: { formula?: string; salt?: string }): Reading {
  const { salt = "" } = given;
  const formula = readFormula(given.formula ?? "");
  if (!formula)
    return new Unreadable("is a bare digest; give its Hash recipe, such as md5(salt+password)");
  if (formula.includes("salt") !== (salt !== ""))
    return new Unreadable(salt ? `has a Salt, which ${formula} does not use` : "needs its Salt");
  if (workOut(formula, { password: "", salt }).length !== hash.length)
    return new Unreadable(`is not as long as ${formula} makes it`);
  return { recipe: { scheme: "formula", formula, salt }, digest: hash.toLowerCase() };
}

/** It may be written as PHP has it: `md5($salt . $password)`. */
function readFormula(typed: string): string | undefined {
  const formula = typed
    .toLowerCase()
    .replace(/[\s$-]/g, "")
    .replaceAll(".", "+");
  let rest = formula;
  for (let depth = 0; depth < 4; depth += 1) rest = rest.replace(INNERMOST, "#");
  return rest === "#" && formula.includes("password") && !formula.includes("#")
    ? formula
    : undefined;
}

function hexOfBase64(text: string): string {
  return Buffer.from(text, "base64").toString("hex");
}
