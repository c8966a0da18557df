import { countWords, FEEDBACK_WORDS } from "#maths/feedback-rules";
import { findByTypedName } from "#modules/people/members";
import { inTransaction } from "#platform/database/sql";
import { announce } from "#platform/http/live-streams";
import type { Platform } from "#platform/platform";
import type { Refusal } from "#platform/refusal";
import { hashToken } from "#platform/tokens";
import { factsOf } from "./case-facts.ts";
import { refuse } from "./refusals.ts";
import { addMessage, type Case } from "./store.ts";

type NewCase = Pick<Case, "kind" | "memberId" | "reference" | "requestKey"> & {
  text: string;
  sealedRequest?: string;
};
type Opened = { caseNumber: string };

export async function openMemberCase(
  platform: Platform,
  request: NewCase,
): Promise<Opened | Refusal> {
  if (request.kind === "feedback") {
    const words = countWords(request.text);
    if (words < FEEDBACK_WORDS.fewest || words > FEEDBACK_WORDS.most) {
      return refuse("feedback_length", FEEDBACK_WORDS);
    }
  } else if ((await factsOf(platform.db, request)).length === 0) {
    return refuse("case_subject_not_found");
  }
  return saveCase(platform, request, String(request.memberId));
}

export async function askForRecovery(
  platform: Platform,
  {
    account,
    contact,
    ...request
  }: { account: string; contact: string; text: string; requestKey: string },
): Promise<Opened> {
  const memberId = (await findAccount(platform, account)) ?? null;
  const sealedRequest = platform.keyring.seal(JSON.stringify({ account, contact }));
  return saveCase(
    platform,
    { ...request, kind: "recovery", memberId, reference: "", sealedRequest },
    `${account} ${contact}`,
  );
}

async function findAccount(platform: Platform, typed: string): Promise<bigint | undefined> {
  const { identifier, members } = await findByTypedName(platform, typed);
  const unverified = platform.db.selectFrom("members").where("mobileNum", "=", identifier);
  return (members[0] ?? (await unverified.select("id").executeTakeFirst()))?.id;
}

/** The key counts together with the sender and the words, so that an edited report is never lost. */
function saveCase(
  platform: Platform,
  { text, ...details }: NewCase,
  sender: string,
): Promise<Opened> {
  const now = platform.clock.now();
  const requestKey = hashToken(
    JSON.stringify([sender, details.requestKey, details.reference, text]),
  );
  return inTransaction(platform.db, async (tx) => {
    const created = await tx
      .insertInto("cases")
      .values({ ...details, requestKey, status: "open", openedAt: now, updatedAt: now })
      .onConflict((conflict) => conflict.doNothing())
      .returning("id")
      .executeTakeFirst();
    if (created) {
      await addMessage(platform, tx, { caseId: created.id, kind: "player", author: null, text });
      await announce(platform, tx, "staff", "cases");
    }
    const { id } = await tx
      .selectFrom("cases")
      .select("id")
      .where("requestKey", "=", requestKey)
      .executeTakeFirstOrThrow();
    return { caseNumber: String(id) };
  });
}
