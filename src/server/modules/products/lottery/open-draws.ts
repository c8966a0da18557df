import { hiddenUntil } from "#maths/beacon";
import { commitSeed, isBeaconDown, type NamedBeacon, nameBeacon } from "#modules/base/fairness";
import { offeredGames } from "#modules/people/catalogue";
import type { Sql } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { nextSlots } from "./rules.ts";

const DRAWS_AHEAD = 3;

/** Gives each game on offer its next draws, each with its seed's hash. Safe in many processes at once. */
export async function openDraws(platform: Platform): Promise<void> {
  const { db, clock, config } = platform;
  const now = clock.now();
  const games = await db
    .selectFrom("lotteryGames")
    .selectAll()
    .where("gameId", "in", offeredGames(platform).select("gameId"))
    .execute();
  const existing = await db
    .selectFrom("lotteryDraws")
    .select(["gameId", "issue", "state"])
    .where("drawsAt", ">", now)
    .execute();
  const countCancelled = (gameId: string): number =>
    existing.filter((draw) => draw.gameId === gameId && draw.state !== "open").length;

  const running = games.filter(({ source }) => source === "official" || !isBeaconDown(platform));
  const missing = running.flatMap(({ gameId, kind, source, ...schedule }) =>
    nextSlots(schedule, now, config.timeZone, DRAWS_AHEAD + countCancelled(gameId))
      .filter(({ issue }) => !existing.some((old) => old.gameId === gameId && old.issue === issue))
      .map((slot) => ({ gameId, kind, source, ...slot })),
  );
  if (missing.length === 0) return;
  // In one order, so that two processes cannot deadlock, and ids rise with time.
  missing.sort(
    (first, second) =>
      +first.drawsAt - +second.drawsAt || first.gameId.localeCompare(second.gameId),
  );
  await db
    .insertInto("lotteryDraws")
    .values(
      missing.map((draw) => ({ ...draw, ...(draw.source === "seeded" && commit(platform, draw)) })),
    )
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

function commit(
  platform: Platform,
  { closesAt, drawsAt }: { closesAt: Date; drawsAt: Date },
): ReturnType<typeof commitSeed> & NamedBeacon {
  const unknownUntil = hiddenUntil(closesAt.getTime(), drawsAt.getTime());
  return { ...commitSeed(platform.keyring), ...nameBeacon(platform, unknownUntil) };
}

/** Gives new seeds to the draws on which nobody has relied yet. */
export async function renewDrawSeeds({ db, clock, keyring }: Platform): Promise<void> {
  const open = db.selectFrom("lotteryDraws").select("id").where("state", "=", "open");
  for (const { id } of await open.where("source", "=", "seeded").execute()) {
    await db
      .updateTable("lotteryDraws")
      .set(commitSeed(keyring))
      .where("id", "=", id)
      .where("state", "=", "open")
      .where("hasTickets", "=", false)
      .where("closesAt", ">", clock.now())
      .execute();
  }
}

/** An official result is a public record that staff entered, and stays. */
export async function deleteUnsoldDraws(db: Sql, before: Date): Promise<void> {
  await db
    .deleteFrom("lotteryDraws")
    .where((where) => where.and({ source: "seeded", state: "settled", hasTickets: false }))
    .where("drawsAt", "<", before)
    .execute();
}
