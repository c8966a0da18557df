import type { SessionInfo } from "#contract/session";
import type { Application } from "#contract/signup";
import { useIdToken } from "#modules/base/codes";
import { flagSettings, settingsOf } from "#modules/base/settings";
import {
  activateMember,
  admitMember,
  checkNewPassword,
  type Device,
  linkAccount,
  type Member,
  MemberType,
  type ProvenNumber,
  proveNumber,
  proveSocialAccount,
  readableCode,
  readNewUsername,
  readNumber,
  requireFlag,
} from "#modules/people/members";
import { noteConsentAtSignUp } from "#modules/people/protection";
import { inTransaction, type Tx } from "#platform/database/sql";
import { hashPassword } from "#platform/passwords";
import type { Platform } from "#platform/platform";
import { defineRefusals, isRefusal, type Refusal } from "#platform/refusal";
import { checkEligibility } from "./check-eligibility.ts";
import { activations } from "./create-downline.ts";
import { openAccount } from "./open-account.ts";
import { readFields, readProfile } from "./read-profile.ts";

type WithPassword = Application & { password?: string; confirmPassword?: string };

/** What differs between the ways of registering. */
interface Way {
  username: string;
  password?: string;
  provesNumber?: true;
  /** Stands in for opening a new account. */
  open?: typeof openAccount;
  alongside?(tx: Tx, member: Member): Promise<Refusal | undefined>;
}

type GivenNumber = Partial<ProvenNumber> & { mobileVerified: boolean };

const refuse = defineRefusals({
  activation_ended: {
    status: 410,
    message: "This link has been used or has expired. Log in, or ask your agent for a new one.",
  },
});

export async function registerByUsername(
  platform: Platform,
  application: WithPassword & { username: string },
  device: Device,
): Promise<SessionInfo | Refusal> {
  const { password = "", confirmPassword = "" } = application;
  const username =
    requireFlag(platform, "USERNAMEREG3") ??
    (await readNewUsername(platform, application.username));
  if (isRefusal(username)) return username;
  const weak = checkNewPassword(platform, password, confirmPassword, username);
  return weak ?? register(platform, application, device, { username, password });
}

export async function activateAccount(
  platform: Platform,
  application: WithPassword & { username: string; activation: string },
  device: Device,
): Promise<SessionInfo | Refusal> {
  const { username, password = "", confirmPassword = "" } = application;
  const open: Way["open"] = async ({ clock }, tx, details) => {
    const holder = await activations.redeem(tx, clock.now(), application.activation);
    const member = holder === username ? await activateMember(platform, tx, details) : undefined;
    return member ?? refuse("activation_ended");
  };
  const weak = checkNewPassword(platform, password, confirmPassword, username);
  return weak ?? register(platform, application, device, { username, password, open });
}

export async function registerByMobile(
  platform: Platform,
  application: WithPassword,
  device: Device,
): Promise<SessionInfo | Refusal> {
  const way: Way = { username: madeUpUsername(), provesNumber: true };
  const refusal = requireFlag(platform, "MOBILENUMREG3");
  if (refusal) return refusal;
  if (!settingsOf(platform, flagSettings).MOBILENUMPASSREG3) {
    return register(platform, application, device, way);
  }
  const { password = "", confirmPassword = "" } = application;
  const weak = checkNewPassword(platform, password, confirmPassword, way.username);
  return weak ?? register(platform, application, device, { ...way, password });
}

export async function registerBySocial(
  platform: Platform,
  application: Application & { socialIdToken: string },
  device: Device,
): Promise<SessionInfo | Refusal> {
  const account = await proveSocialAccount(platform, application.socialIdToken);
  if (isRefusal(account)) return account;
  return register(platform, application, device, {
    username: madeUpUsername(),
    alongside: async (tx, member) =>
      (await linkAccount(tx, member.id, account)) ??
      useIdToken(tx, application.socialIdToken, platform.clock.now()),
  });
}

/** Usernames are shown to others, so one is never made from a number or a name. */
function madeUpUsername(): string {
  return `player_${readableCode().toLowerCase()}`;
}

async function register(
  platform: Platform,
  application: Application,
  device: Device,
  { username, password, provesNumber, open = openAccount, alongside }: Way,
): Promise<SessionInfo | Refusal> {
  const eligibility = checkEligibility(platform, application);
  if (isRefusal(eligibility)) return eligibility;
  const fields = readFields(platform, application);
  if (isRefusal(fields)) return fields;
  const profile = await readProfile(platform, fields);
  if (isRefusal(profile)) return profile;
  const hasNumber = provesNumber || fields.mobileNum;
  const number = hasNumber ? await readGivenNumber(platform, application, provesNumber) : undefined;
  if (isRefusal(number)) return number;

  const details = {
    ...profile,
    ...eligibility,
    username,
    passwordHash: password && (await hashPassword(password)),
    type: MemberType.player,
    mobileNum: number?.mobileNum,
    mobileVerified: number?.mobileVerified,
    registerMethod: application.registerMethod,
  };
  return inTransaction(platform.db, async (tx) => {
    const member = (await number?.use?.(tx)) ?? (await open(platform, tx, details));
    if (isRefusal(member)) return member;
    if (application.acceptsMarketing)
      await noteConsentAtSignUp(tx, member.id, platform.clock.now());
    const login = { method: "registration" as const, device, now: platform.clock.now() };
    return (await alongside?.(tx, member)) ?? admitMember(tx, member, login);
  });
}

async function readGivenNumber(
  platform: Platform,
  application: Application,
  mustProve = false,
): Promise<GivenNumber | Refusal> {
  const asksForCode = settingsOf(platform, flagSettings).REGMOBVERF3;
  // A demo takes a script's word for its number; anyone can read the sandbox's codes anyway.
  const isTrusted =
    platform.config.mode === "demo" &&
    !application.verificationCode &&
    !application.firebaseIdToken;
  if (mustProve || (asksForCode && !isTrusted)) {
    const proof = await proveNumber(platform, application, "register");
    return isRefusal(proof) ? proof : { ...proof, mobileVerified: true };
  }
  const mobileNum = readNumber(platform, application);
  return isRefusal(mobileNum) ? mobileNum : { mobileNum, mobileVerified: asksForCode };
}
