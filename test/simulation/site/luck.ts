import { sql } from "kysely";
import { floatsOf, hashSeed } from "#maths/fairness";
import { versionOf } from "#maths/games/definition";
import { houseGames } from "#maths/games/house-games";
import type { HouseMaths, InstantMaths } from "#maths/games/house-maths";
import { winsJackpot } from "#maths/games/slots/jackpot";
import { money } from "#maths/money";

import { CARDS, commitmentOf, deckHashOf } from "#maths/poker/deck";
import type { Platform } from "#platform/platform";

/** Room for the rounds and nonces of one step. */
const NUMBERS_A_STEP = 1_000;
/** Winning tickets are looked for above every other nonce. */
const JACKPOT_NONCES = { from: 200_000_000, aStep: 15_000 };

/**
 * Makes each outcome follow from the world's seed and the step's number alone, by setting seeds in
 * the database. A bet then has the same result when the steps around it are left out.
 */
export function fixLuck({ db, keyring }: Platform, seed: number) {
  function seedOf(step: number) {
    const serverSeed = hashSeed(`${seed} ${step}`);
    return { sealedServerSeed: keyring.seal(serverSeed), serverSeedHash: hashSeed(serverSeed) };
  }

  function pairOf(username: string) {
    const member = db.selectFrom("members").select("id").where("username", "=", username);
    return db.updateTable("seedPairs").where("state", "=", "active").where("memberId", "=", member);
  }

  return {
    async ofMembers(): Promise<void> {
      const pairs = db.updateTable("seedPairs").where("state", "=", "active");
      await pairs.set({ ...seedOf(0), clientSeed: sql`member_id::text` }).execute();
    },

    async ofHouseRound(username: string, step: number): Promise<void> {
      await pairOf(username)
        .set({ nonce: step * NUMBERS_A_STEP })
        .execute();
    },

    /** The member's next spin of Diamond Row wins the jackpot at this stake. */
    async ofJackpot(username: string, step: number, stake: bigint): Promise<void> {
      let nonce = JACKPOT_NONCES.from + step * JACKPOT_NONCES.aStep;
      const pair = await pairOf(username).set({ nonce }).returningAll().executeTakeFirstOrThrow();
      const seeds = {
        serverSeed: keyring.open(pair.sealedServerSeed).toString(),
        clientSeed: pair.clientSeed ?? "",
      };
      const maths = versionOf<HouseMaths>(houseGames["diamond-row"]) as InstantMaths;
      const nextTicket = () =>
        maths.jackpotTicket?.(maths.draw(floatsOf({ ...seeds, nonce: nonce + 1 }))) ?? 0;
      while (!winsJackpot(nextTicket(), money(stake))) nonce += 1;
      await pairOf(username).set({ nonce }).execute();
    },

    /** Bingo cards follow from their bet's id. */
    async ofSharedBet(step: number): Promise<void> {
      await sql`select setval('rounds_id_seq', ${step * NUMBERS_A_STEP})`.execute(db);
    },

    async ofTableRound(
      gameId: "roulette" | "dragon-tiger" | "rush-bingo",
      round: number,
      step: number,
    ): Promise<void> {
      const rounds = db.updateTable("tableRounds").where("gameId", "=", gameId);
      await rounds.where("round", "=", round).set(seedOf(step)).execute();
    },

    async ofFlight(round: number, step: number): Promise<void> {
      await db.updateTable("crashRounds").where("round", "=", round).set(seedOf(step)).execute();
    },

    async ofDraw(gameId: string, issue: string, step: number): Promise<void> {
      const draws = db.updateTable("lotteryDraws").where("source", "=", "seeded");
      await draws
        .where("gameId", "=", gameId)
        .where("issue", "=", issue)
        .set(seedOf(step))
        .execute();
    },

    async ofNextHand(step: number): Promise<void> {
      const deck = CARDS.map((card) => ({
        card,
        salt: hashSeed(`${seed} ${step} ${card}`).slice(32),
      }))
        .sort((first, second) => first.salt.localeCompare(second.salt))
        .map((salted, place) => ({ ...salted, place }));
      const words = [
        deckHashOf(deck.map(commitmentOf)),
        ...deck.map(({ card, salt }) => card + salt),
      ];
      await db
        .updateTable("pokerTables")
        .set({ sealedNextDeck: keyring.seal(words.join(" ")) })
        .execute();
    },
  };
}

/** Every shared round comes with one signature, since checking real ones would take most of a run. */
export async function fixBeacons({ db }: Platform): Promise<void> {
  for (const table of ["table_rounds", "lottery_draws"]) {
    const signature = sql.lit("ab".repeat(48));
    await sql`alter table ${sql.table(table)} alter beacon_signature set default ${signature}`.execute(
      db,
    );
  }
}
