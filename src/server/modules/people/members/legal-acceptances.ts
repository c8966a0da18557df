import type { LegalDocument, Unaccepted } from "#contract/legal";
import { privacySettings, settingsOf, termsSettings } from "#modules/base/settings";
import { inTransaction, type Sql } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { defineRefusals, type Refusal } from "#platform/refusal";
import { isRealAccount } from "./rules.ts";
import { type Member, readMember } from "./store.ts";

declare module "#platform/database/sql" {
  interface Tables {
    legalAcceptances: {
      memberId: bigint;
      document: LegalDocument;
      version: string;
      acceptedAt: Date;
    };
  }
}

export type Signatory = Pick<Member, "type" | "termsVersion" | "privacyVersion">;

const sections = { terms: termsSettings, privacy: privacySettings };
const DOCUMENTS = ["terms", "privacy"] as const;

const refuse = defineRefusals({
  legal_text_changed: {
    status: 403,
    message: "Our terms or privacy notice have changed. Please read and accept them to go on.",
  },
  legal_version_stale: {
    status: 409,
    message: "This text has changed again. Please read the new version.",
  },
});

/** A member who has accepted no version is not asked for the one that every site starts with. */
function unacceptedBy(platform: Platform, member: Signatory): Unaccepted["list"] {
  if (!isRealAccount(member.type)) return [];
  return DOCUMENTS.flatMap((document) => {
    const section = sections[document];
    const { version } = settingsOf(platform, section);
    const accepted = member[`${document}Version`] ?? section.defaults(platform.config).version;
    return accepted === version ? [] : { document, version };
  });
}

/** Stops deposits and bets, never a withdrawal. */
export function checkAccepted(platform: Platform, member: Signatory): Refusal | undefined {
  const [first] = unacceptedBy(platform, member);
  const link = first?.document === "terms" ? "/m/agreement" : "/m/privacy";
  return first && refuse("legal_text_changed").with({ link });
}

export async function listUnaccepted(platform: Platform, memberId: bigint): Promise<Unaccepted> {
  return { list: unacceptedBy(platform, await readMember(platform.db, memberId)) };
}

/** Adds the versions that the member's row names to their history. */
export async function noteAcceptances(db: Sql, member: Member, acceptedAt: Date): Promise<void> {
  const accepted = DOCUMENTS.flatMap((document) => {
    const version = member[`${document}Version`];
    return version ? { memberId: member.id, document, version, acceptedAt } : [];
  });
  if (accepted.length === 0) return;
  await db
    .insertInto("legalAcceptances")
    .values(accepted)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export function acceptLegalTexts(
  platform: Platform,
  memberId: bigint,
  { list }: Unaccepted,
): Promise<Unaccepted | Refusal> {
  return inTransaction(platform.db, async (tx) => {
    for (const { document, version } of list) {
      if (version !== settingsOf(platform, sections[document]).version) {
        return refuse("legal_version_stale");
      }
      await tx
        .updateTable("members")
        .set(`${document}Version`, version)
        .where("id", "=", memberId)
        .execute();
    }
    const member = await readMember(tx, memberId);
    await noteAcceptances(tx, member, platform.clock.now());
    return { list: unacceptedBy(platform, member) };
  });
}
