import type { FlagStatus, HarmFlag, HarmFlagDetail, HarmStep } from "#contract/admin/harm";
import { type Author, recordChange } from "#modules/base/audit";
import { changeSafeguards, setFlagged } from "#modules/people/protection";
import { newestFirst, type Page, type Paging, toPage } from "#platform/database/pages";
import type { RowOf, Sql } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { defineRefusals, type Refusal } from "#platform/refusal";
import { readWeek } from "./play-check.ts";
import { findStandingFlag } from "./store.ts";

const MOST_STEPS_SHOWN = 100;

const refuse = defineRefusals({
  harm_flag_not_found: { status: 404, message: "There is no such flag." },
  harm_flag_lifted: { status: 409, message: "This flag has been lifted already." },
});

function flags(db: Sql) {
  return db
    .selectFrom("harmFlags")
    .innerJoin("members", "members.id", "harmFlags.memberId")
    .selectAll("harmFlags")
    .select(["publicId", "username"]);
}

function present(row: RowOf<typeof flags>): HarmFlag {
  const { id, publicId, username, status, signs, isSeen, raisedAt } = row;
  const player = { id: publicId, username };
  return { id: String(id), player, status, signs, isSeen, raisedAt: raisedAt.toISOString() };
}

export async function listFlags(
  db: Sql,
  query: Paging & { status: FlagStatus },
): Promise<Page<HarmFlag>> {
  const rows = await flags(db)
    .where("harmFlags.status", "=", query.status)
    .$call(newestFirst(query, "harmFlags.id"))
    .execute();
  return toPage(rows, query.limit, present);
}

export async function readFlag(platform: Platform, id: bigint): Promise<HarmFlagDetail | Refusal> {
  const { db } = platform;
  const flag = await flags(db).where("harmFlags.id", "=", id).executeTakeFirst();
  if (!flag) return refuse("harm_flag_not_found");
  const steps = await db
    .selectFrom("harmSteps")
    .innerJoin("harmFlags", "harmFlags.id", "flagId")
    .selectAll("harmSteps")
    .where("memberId", "=", flag.memberId)
    .orderBy("harmSteps.id", "desc")
    .limit(MOST_STEPS_SHOWN)
    .execute();
  return {
    ...present(flag),
    week: await readWeek(platform, flag.memberId),
    steps: steps.map((step) => ({
      ...step,
      id: String(step.id),
      takenAt: step.takenAt.toISOString(),
    })),
  };
}

/** The note stays out of the audit log, which more roles read than may know of a player's troubles. */
export async function recordStep(
  platform: Platform,
  author: Author,
  id: bigint,
  step: HarmStep,
): Promise<null | Refusal> {
  const found = await flags(platform.db).where("harmFlags.id", "=", id).executeTakeFirst();
  if (!found) return refuse("harm_flag_not_found");
  const subject = { memberId: found.memberId, staff: { author, reason: `See flag ${id}` } };

  return changeSafeguards(platform, subject, async (change) => {
    const { tx, now } = change;
    if ((await findStandingFlag(tx, found.memberId))?.id !== id) return refuse("harm_flag_lifted");
    await tx
      .insertInto("harmSteps")
      .values({ ...step, flagId: id, author: author.username, takenAt: now })
      .execute();
    await tx
      .updateTable("harmFlags")
      .set({ status: step.lifts ? "lifted" : "watched", reviewedAt: now })
      .where("id", "=", id)
      .execute();
    await recordChange(tx, author, { action: "harm.record", subject: `harm:${id}` });
    if (step.lifts) await setFlagged(platform, change, false);
    return null;
  });
}
