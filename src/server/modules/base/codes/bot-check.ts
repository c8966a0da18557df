import { createChallenge, verifySolution } from "altcha-lib/v1";
import { z } from "zod";
import type { ReplyOf } from "#contract/endpoint";
import type * as contract from "#contract/verification";
import { MINUTE } from "#platform/clock";
import type { Platform } from "#platform/platform";
import type { Refusal } from "#platform/refusal";
import { defineTickets } from "#platform/tickets";
import { createToken } from "#platform/tokens";
import { refuse } from "./refusals.ts";

// ALTCHA's SHA-256 protocol, at a size that a cheap phone solves in plain JavaScript.
const LARGEST_ANSWER = 30_000;

/** The salt is a ticket that holds the challenge's signing key, which makes it single use. */
const challenges = defineTickets<string>("bot-check", 5 * MINUTE);

const solution = z.object({
  algorithm: z.literal("SHA-256"),
  challenge: z.string(),
  number: z.number(),
  salt: z.string(),
  signature: z.string(),
});

export async function createBotCheck({
  db,
  clock,
}: Platform): Promise<ReplyOf<typeof contract.createBotCheck>> {
  const hmacKey = createToken();
  const salt = await challenges.issue(db, clock.now(), hmacKey);
  const challenge = await createChallenge({ hmacKey, salt, maxnumber: LARGEST_ANSWER });
  return { ...challenge, maxnumber: LARGEST_ANSWER };
}

export async function passBotCheck(
  { db, clock, config }: Platform,
  altcha = "",
): Promise<Refusal | undefined> {
  if (!config.rateLimits) return undefined;
  const given = readSolution(altcha);
  const hmacKey = given && (await challenges.redeem(db, clock.now(), given.salt.replace(/&$/, "")));
  const isSolved = given && hmacKey && (await verifySolution(given, hmacKey));
  return isSolved ? undefined : refuse("bot_check_failed");
}

function readSolution(altcha: string): z.output<typeof solution> | undefined {
  try {
    return solution.parse(JSON.parse(Buffer.from(altcha, "base64").toString()));
  } catch {
    return undefined;
  }
}
