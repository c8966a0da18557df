import type { SessionInfo } from "#contract/session";
import { TRIAL } from "#maths/account-rules";
import { pesos } from "#maths/money";
import { openBooks } from "#modules/base/ledger";
import {
  admitMember,
  type Device,
  findTrialOf,
  type Member,
  MemberType,
  readableCode,
  readMember,
  requireFlag,
} from "#modules/people/members";
import { HOUR, MINUTE, shifted } from "#platform/clock";
import { inTransaction, type Tx } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { defineRefusals, isRefusal, type Refusal } from "#platform/refusal";
import { defineTickets } from "#platform/tickets";
import { openAccount } from "./open-account.ts";

const trialKeys = defineTickets<string>("trial-login", MINUTE);

const refuse = defineRefusals({
  trial_key_ended: {
    status: 401,
    message: "This free trial can no longer be opened. Start a new one.",
  },
});

export async function createTrial(
  platform: Platform,
  device: Device,
): Promise<{ trialName: string; trialKey: string } | Refusal> {
  const refusal = requireFlag(platform, "FREEPLAY3");
  if (refusal) return refusal;
  const now = platform.clock.now();
  return inTransaction(platform.db, async (tx) => {
    const member = (await findTrialOf(tx, device, now)) ?? (await openTrial(platform, tx));
    if (isRefusal(member)) return member;
    const trialKey = await trialKeys.issue(tx, now, String(member.id));
    return { trialName: member.username, trialKey };
  });
}

async function openTrial(platform: Platform, tx: Tx): Promise<Member | Refusal> {
  const member = await openAccount(platform, tx, {
    username: `trial_${readableCode().toLowerCase()}`,
    type: MemberType.freeTrial,
    expiresAt: shifted(platform.clock.now(), TRIAL.hours * HOUR),
  });
  if (isRefusal(member)) return member;

  const amount = pesos(TRIAL.credits);
  const books = await openBooks(tx, [member.id], platform.clock);
  books.postCovered({
    kind: "trial_credits",
    reference: `trial:${member.id}`,
    lines: [
      { account: "trial_credits", amount: -amount },
      { account: "cash", memberId: member.id, amount },
    ],
  });
  await books.save();
  return member;
}

export function logInToTrial(
  { db, clock }: Platform,
  trialKey: string,
  device: Device,
): Promise<SessionInfo | Refusal> {
  return inTransaction(db, async (tx) => {
    const now = clock.now();
    const memberId = await trialKeys.redeem(tx, now, trialKey);
    if (!memberId) return refuse("trial_key_ended");
    return admitMember(tx, await readMember(tx, BigInt(memberId)), {
      method: "trial",
      device,
      now,
    });
  });
}
