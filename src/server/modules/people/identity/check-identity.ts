import { sql } from "kysely";
import { identitySchema } from "#contract/protection-settings";
import { defineSection, settingsOf } from "#modules/base/settings";
import { isRealMember } from "#modules/people/members";
import type { Sql } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { defineRefusals, type Refusal } from "#platform/refusal";
import { countingFirst, readIdentity } from "./store.ts";

export const identitySettings = defineSection("identity", identitySchema, ({ mode }) => ({
  requiredBefore: mode === "demo" ? ("withdrawal" as const) : ("play" as const),
  allFactsFrom: mode === "demo" ? null : "2000-01-01",
}));

const refuse = defineRefusals({
  identity_required: {
    status: 403,
    message: "Verify your identity first. It takes an ID and a selfie.",
  },
  identity_pending: {
    status: 403,
    message: "Your identity is still under review. You can go on once it is verified.",
  },
  identity_rejected: {
    status: 403,
    message: "Your identity could not be verified. See why, and try again.",
  },
});

/** A withdrawal always needs a verified identity, and a deposit does where the site says so. */
export async function checkIdentity(
  platform: Platform,
  tx: Sql,
  memberId: bigint,
  purpose: "deposit" | "withdrawal",
): Promise<Refusal | undefined> {
  const { requiredBefore } = settingsOf(platform, identitySettings);
  if (purpose === "deposit" && requiredBefore === "withdrawal") return undefined;
  const { status } = await readIdentity(tx, memberId);
  return status === "verified" ? undefined : identityRefusal(status);
}

export type IdentityGate = (memberId: bigint) => Refusal | undefined;

/** Says who of these may not stake for want of an identity check. Trial accounts never need one. */
export async function loadIdentityGate(
  platform: Platform,
  tx: Sql,
  memberIds: bigint[],
): Promise<IdentityGate> {
  if (settingsOf(platform, identitySettings).requiredBefore !== "play") return () => undefined;
  const { rows } = await sql<{ id: bigint; status: string | null }>`
    select id, (
      select status from identity_checks where member_id = members.id order by ${countingFirst} limit 1
    ) as status
    from members where id = any(${memberIds}::bigint[]) and ${isRealMember}`.execute(tx);
  const statuses = new Map(rows.map(({ id, status }) => [id, status ?? "none"]));
  return (memberId) => {
    const status = statuses.get(memberId);
    return status && status !== "verified" ? identityRefusal(status) : undefined;
  };
}

export function identityRefusal(status: string): Refusal {
  const code =
    status === "pending" || status === "rejected"
      ? (`identity_${status}` as const)
      : "identity_required";
  return refuse(code).with({ link: "/m/identity" });
}
