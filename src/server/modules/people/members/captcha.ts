import { randomInt } from "node:crypto";
import { MINUTE } from "#platform/clock";
import type { Sql } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import type { Refusal } from "#platform/refusal";
import { defineTickets } from "#platform/tickets";
import { drawCaptcha } from "./draw-captcha.ts";
import { refuse } from "./refusals.ts";

export interface CaptchaAnswer {
  captchaId?: string;
  captcha?: string;
}

const captchas = defineTickets<number>("captcha", 5 * MINUTE);

export async function createCaptcha(
  { db, clock }: Platform,
  format: "image" | "words",
): Promise<{ captchaId: string; image?: string; question?: string }> {
  const first = randomInt(10, 40);
  const second = randomInt(1, 11);
  const adds = randomInt(2) === 0;
  const captchaId = await captchas.issue(db, clock.now(), adds ? first + second : first - second);
  if (format === "words") return { captchaId, question: `${first} ${adds ? "+" : "−"} ${second}` };
  return { captchaId, image: drawCaptcha(`${first}${adds ? "+" : "-"}${second}=`) };
}

/** Uses up the challenge, whether or not the answer is right. */
export async function checkCaptcha(
  db: Sql,
  now: Date,
  { captchaId, captcha = "" }: CaptchaAnswer,
): Promise<Refusal | undefined> {
  const typed = captcha.normalize("NFKC").trim();
  if (!captchaId || typed === "") return refuse("captcha_required");
  const answer = await captchas.redeem(db, now, captchaId);
  const isRight = /^\d{1,6}$/.test(typed) && Number(typed) === answer;
  return isRight ? undefined : refuse("captcha_wrong");
}
