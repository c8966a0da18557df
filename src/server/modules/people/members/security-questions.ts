import type { SecurityAnswer, SecurityQuestion } from "#contract/security";
import { inTransaction, type Sql } from "#platform/database/sql";
import { hashPassword, verifyPassword } from "#platform/passwords";
import type { Platform } from "#platform/platform";
import { spendQuota } from "#platform/quotas";
import { defineRefusals, isRefusal, type Refusal } from "#platform/refusal";
import type { MemberCaller } from "./guards.ts";
import { useGrant } from "./security-check.ts";
import { lockMember } from "./store.ts";

declare module "#platform/database/sql" {
  interface Tables {
    securityAnswers: { memberId: bigint; question: SecurityQuestion; answerHash: string };
  }
}

const WORDING: Record<SecurityQuestion, string> = {
  pet: "What was your first pet called?",
  street: "Which street did you grow up on?",
  school: "What was your first school?",
  nickname: "What was your childhood nickname?",
  job: "Where was your first job?",
  friend: "Who was your childhood best friend?",
};

const SHORTEST_ANSWER = 2;
const CHECK_QUOTA = { limit: 5, minutes: 60 };

const refuse = defineRefusals({
  security_question_repeated: { status: 400, message: "Choose two different questions." },
  security_answer_short: { status: 400, message: "An answer needs at least 2 letters or digits." },
});

/** Answers are repeated months later, often aloud, so only their letters and digits count. */
function foldAnswer(typed: string): string {
  return typed
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}

function storedAnswers(db: Sql, memberId: bigint) {
  const answers = db.selectFrom("securityAnswers").selectAll().where("memberId", "=", memberId);
  return answers.orderBy("question").execute();
}

export async function saveSecurityAnswers(
  platform: Platform,
  caller: MemberCaller,
  { grant, answers }: { grant: string; answers: SecurityAnswer[] },
): Promise<null | Refusal> {
  const questions = new Set(answers.map(({ question }) => question));
  if (questions.size < answers.length) return refuse("security_question_repeated");
  if (answers.some(({ answer }) => foldAnswer(answer).length < SHORTEST_ANSWER)) {
    return refuse("security_answer_short");
  }
  const rows = await Promise.all(
    answers.map(async ({ question, answer }) => ({
      memberId: caller.id,
      question,
      answerHash: await hashPassword(foldAnswer(answer)),
    })),
  );
  return inTransaction(platform.db, async (tx) => {
    const evidence = await useGrant(platform, tx, caller, grant);
    if (isRefusal(evidence)) return evidence;
    await lockMember(tx, caller.id);
    await tx.deleteFrom("securityAnswers").where("memberId", "=", caller.id).execute();
    await tx.insertInto("securityAnswers").values(rows).execute();
    return null;
  });
}

/** The questions that a member chose, for support to ask. Empty if they chose none. */
export async function readSecurityQuestions(
  db: Sql,
  memberId: bigint,
): Promise<{ question: SecurityQuestion; text: string }[]> {
  const stored = await storedAnswers(db, memberId);
  return stored.map(({ question }) => ({ question, text: WORDING[question] }));
}

/** Whether every answer is right, never which. It grants nothing. Call it outside any transaction. */
export async function checkSecurityAnswers(
  platform: Platform,
  memberId: bigint,
  answers: SecurityAnswer[],
): Promise<boolean | Refusal> {
  const refusal = await spendQuota(platform, `security answers ${memberId}`, CHECK_QUOTA);
  if (refusal) return refusal;
  const stored = await storedAnswers(platform.db, memberId);
  const verdicts = await Promise.all(
    stored.map(({ question, answerHash }) => {
      const given = answers.find((answer) => answer.question === question);
      return verifyPassword(answerHash, foldAnswer(given?.answer ?? ""));
    }),
  );
  return verdicts.length > 0 && verdicts.every(Boolean);
}
