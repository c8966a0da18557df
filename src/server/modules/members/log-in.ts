import type { SessionInfo } from "#contract/session";
import { foldUsername } from "#maths/account-rules";
import { inTransaction } from "#platform/database/sql";
import type { Origin } from "#platform/http/call";
import { verifyPassword } from "#platform/passwords";
import type { Platform } from "#platform/platform";
import { isRefusal, type Refusal } from "#platform/refusal";
import type { CaptchaAnswer } from "./captcha.ts";
import { refuse } from "./refusals.ts";
import { startSession } from "./sessions.ts";
import { findMemberByUsername } from "./store.ts";
import { throttleLogin } from "./throttle-login.ts";

interface Credentials extends CaptchaAnswer {
  username: string;
  password: string;
}

export async function logIn(
  platform: Platform,
  credentials: Credentials,
  origin: Origin,
): Promise<SessionInfo | Refusal> {
  const username = foldUsername(credentials.username);
  const member = await throttleLogin(platform, username, credentials, async (tx) => {
    const candidate = await findMemberByUsername(tx, username);
    const isRight = await verifyPassword(candidate?.passwordHash, credentials.password);
    return candidate && isRight ? candidate : refuse("wrong_credentials");
  });
  if (isRefusal(member)) return member;
  if (member.status !== "active") return refuse("account_disabled");
  return inTransaction(platform.db, (tx) => startSession(tx, member, origin, platform.clock.now()));
}
