import type { Credentials, SessionInfo } from "#contract/session";
import { useIdToken } from "#modules/base/codes";
import { letTestAccountIn } from "#modules/base/settings";
import { inTransaction } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { createQueue } from "#platform/queues";
import { isRefusal, type Refusal } from "#platform/refusal";
import {
  type Browser,
  type Device,
  deviceOf,
  forgetLogin,
  rememberedMemberId,
  rememberLogin,
} from "./devices.ts";
import { findByTypedName } from "./find-by-typed-name.ts";
import { findLinkedMember, proveSocialAccount } from "./linked-accounts.ts";
import { admitMember, type LoginMethod, recordAttempt } from "./login-attempts.ts";
import { isOwnPassword } from "./old-passwords/old-passwords.ts";
import { passwordGrants } from "./passwords.ts";
import { proveNumber, readNumber, requireFlag } from "./prove-number.ts";
import { refuse } from "./refusals.ts";
import { mayLogIn } from "./sessions.ts";
import { findMemberByMobile, type Member, readMember } from "./store.ts";
import { throttleLogin } from "./throttle-login.ts";

interface Attempt {
  method: LoginMethod;
  /** The account that was aimed at, whether or not the proof held. */
  target?: Member;
  outcome: Member | Refusal;
}

// A rush waits here, or its queries would fill the line for the connections that bets use.
const inQueue = createQueue({ atOnce: 3, longest: 512 });

export function logIn(
  platform: Platform,
  credentials: Credentials,
  browser: Browser,
): Promise<SessionInfo | Refusal> {
  const work = (): Promise<SessionInfo | Refusal> => logInNow(platform, credentials, browser);
  return credentials.type === "username" ? inQueue(work) : work();
}

async function logInNow(
  platform: Platform,
  credentials: Credentials,
  browser: Browser,
): Promise<SessionInfo | Refusal> {
  const { db, clock } = platform;
  const device = deviceOf(platform, browser);
  const { method, target, outcome } = await attempt(platform, credentials, browser);
  const member = isRefusal(outcome) ? outcome : await checkAdmission(platform, outcome, browser);
  const now = clock.now();
  if (isRefusal(member)) {
    const memberId = target?.id ?? null;
    await recordAttempt(db, { ...device, memberId, method, result: member.code, createdAt: now });
    return member;
  }

  if (method === "password") {
    await forgetLogin(platform, browser);
    if (credentials.remember) await rememberLogin(platform, browser, member.id);
  }
  return inTransaction(db, async (tx) => {
    const session = await admitMember(tx, member, { method, device, now });
    if (!member.mustChangePassword) return session;
    return { ...session, passwordGrant: await passwordGrants.issue(tx, now, String(member.id)) };
  });
}

async function checkAdmission(
  platform: Platform,
  member: Member,
  browser: Browser,
): Promise<Member | Refusal> {
  if (!(await mayLogIn(platform.db, member))) return refuse("account_disabled");
  return letTestAccountIn(platform, browser, member.username) ?? member;
}

function attempt(platform: Platform, credentials: Credentials, browser: Browser): Promise<Attempt> {
  const { type, firebaseChannel } = credentials;
  if (type === "username") return byPassword(platform, credentials, deviceOf(platform, browser));
  if (type === "remembered") return byDevice(platform, browser);
  if (type === "firebase" && firebaseChannel !== "sms") {
    return bySocialAccount(platform, credentials);
  }
  return byNumber(platform, credentials);
}

async function byPassword(
  platform: Platform,
  credentials: Credentials,
  { address }: Device,
): Promise<Attempt> {
  const { username = "", password = "" } = credentials;
  const { identifier, members } = await findByTypedName(platform, username);
  const outcome = await throttleLogin(
    platform,
    { identifier, address, answer: credentials },
    async () => {
      for (const member of members.length > 0 ? members : [undefined]) {
        if ((await isOwnPassword(platform, member, password)) && member) return member;
      }
      return refuse("wrong_credentials");
    },
  );
  return { method: "password", target: isRefusal(outcome) ? members[0] : outcome, outcome };
}

async function byDevice(platform: Platform, browser: Browser): Promise<Attempt> {
  const memberId = await rememberedMemberId(platform, browser);
  const target = memberId ? await readMember(platform.db, memberId) : undefined;
  const outcome = target && !target.mustChangePassword ? target : refuse("remembered_login_ended");
  return { method: "remembered", target, outcome };
}

async function byNumber(platform: Platform, credentials: Credentials): Promise<Attempt> {
  const method = credentials.firebaseIdToken ? "firebase" : "sms";
  const proof =
    requireFlag(platform, "MOBILELOGIN3") ?? (await proveNumber(platform, credentials, "login"));
  const number = isRefusal(proof) ? readNumber(platform, credentials) : proof.mobileNum;
  const target = isRefusal(number) ? undefined : await findMemberByMobile(platform.db, number);
  const refusal = isRefusal(proof) ? proof : await proof.use(platform.db);
  return { method, target, outcome: refusal ?? target ?? refuse("mobile_not_registered") };
}

async function bySocialAccount(platform: Platform, credentials: Credentials): Promise<Attempt> {
  const idToken = credentials.firebaseIdToken ?? "";
  const account = await proveSocialAccount(platform, idToken);
  if (isRefusal(account)) return { method: "firebase", outcome: account };
  const target = await findLinkedMember(platform.db, account);
  // The token stays good for the registration that follows.
  if (!target) return { method: "firebase", outcome: refuse("social_account_unknown") };
  const replayed = await useIdToken(platform.db, idToken, platform.clock.now());
  return { method: "firebase", target, outcome: replayed ?? target };
}
