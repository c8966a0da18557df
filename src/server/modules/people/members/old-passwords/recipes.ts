import { createHash, pbkdf2 } from "node:crypto";
import { promisify } from "node:util";
import { hashRaw } from "@node-rs/argon2";
import { hash as bcrypt } from "bcrypt";
import { inTurns } from "#platform/in-turns";

/** How another platform made a digest from a password. A salt of bytes is in hex. */
export type Recipe =
  | { scheme: "bcrypt"; setting: string }
  | { scheme: "phpass"; cost: number; salt: string }
  | { scheme: "pbkdf2"; digest: string; rounds: number; salt: string; length: number }
  | { scheme: "argon2"; costs: Argon2Costs; salt: string }
  | { scheme: "formula"; formula: string; salt: string };

type Argon2Costs = Record<
  "algorithm" | "memoryCost" | "timeCost" | "parallelism" | "outputLen",
  number
>;

export const PHPASS_ALPHABET = "./0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

export async function digestBy(recipe: Recipe, password: string): Promise<string> {
  switch (recipe.scheme) {
    case "bcrypt":
      return (await bcrypt(password, recipe.setting)).slice(recipe.setting.length);
    case "phpass":
      return phpass(password, recipe.salt, recipe.cost);
    case "pbkdf2": {
      const { salt, rounds, length, digest } = recipe;
      const derive = promisify(pbkdf2);
      const key = await derive(password, Buffer.from(salt, "hex"), rounds, length, digest);
      return key.toString("hex");
    }
    case "argon2": {
      const salt = Buffer.from(recipe.salt, "hex");
      return (await hashRaw(password, { ...recipe.costs, salt })).toString("hex");
    }
    case "formula":
      return workOut(recipe.formula, { password, salt: recipe.salt });
  }
}

async function phpass(password: string, salt: string, cost: number): Promise<string> {
  let digest = Buffer.from(salt);
  for await (const _round of inTurns(Array(2 ** cost + 1).keys())) {
    digest = createHash("md5").update(digest).update(password).digest();
  }
  // Six bits at a time, the low ones first.
  const bits = BigInt(`0x${digest.reverse().toString("hex")}`);
  const symbolAt = (place: number): string =>
    PHPASS_ALPHABET.charAt(Number((bits >> BigInt(6 * place)) & 63n));
  return Array.from({ length: 22 }, (_, place) => symbolAt(place)).join("");
}

/** Works out a formula such as `md5(md5(password)+salt)`. Each digest is lower-case hex. */
export function workOut(formula: string, values: Record<"password" | "salt", string>): string {
  const open: { algorithm: string; before: string }[] = [];
  let text = "";
  for (const word of formula.match(/\w+|\)/g) ?? []) {
    if (word === "password" || word === "salt") {
      text += values[word];
    } else if (word === ")") {
      const { algorithm = "", before = "" } = open.pop() ?? {};
      text = before + createHash(algorithm).update(text).digest("hex");
    } else {
      open.push({ algorithm: word, before: text });
      text = "";
    }
  }
  return text;
}
