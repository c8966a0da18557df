import { beaconRoundAt, randomnessOf } from "#maths/beacon";
import { hashSeed } from "#maths/fairness";
import { mathsOf } from "#maths/games/table-games";
import { sharedRoundFloats } from "#maths/shared-round";
import { roundAt, timesOf } from "#maths/tables/timetable";
import { signSandboxBeacon } from "../../src/server/adapters/sandbox/beacon.ts";

/** Stops the site's clock at the start of a new round, and gives the means to step through it. */
export function startRound(site, gameId) {
  const round = roundAt(gameId, site.clock.now().getTime()) + 1;
  const times = timesOf(gameId, round);
  const goTo = (moment, offset = 0) => site.clock.set(new Date(times[moment] + offset));
  goTo("opensAt");

  return {
    round,
    goTo,
    look: (player) => player.value(`GET /wps/tables/view?gameId=${gameId}`),
    /** `chips` reads like "banker 100, tie 10". */
    bet(player, chips: string, headers = {}) {
      const lines = chips.split(", ").map((chip) => chip.split(" "));
      const body = { gameId, round, chips: lines.map(([spot, stake]) => ({ spot, stake })) };
      return player.call("POST /wps/tables/bets", body, headers);
    },
    /** Swaps in a server seed whose outcome fits, which the sandbox's public key allows. */
    async arrange(fits) {
      const isRound = (where) => where.and({ gameId, round });
      const clientSeed = sandboxRandomness(beaconRoundAt(times.drawsAt));
      let attempt = 0;
      while (!fits(mathsOf(gameId).draw(sharedRoundFloats(`seed ${attempt}`, clientSeed))))
        attempt += 1;
      const serverSeed = `seed ${attempt}`;
      const sealedServerSeed = site.platform.keyring.seal(serverSeed);
      // A bingo card follows from the hash, which therefore has to stay.
      const hash = !gameId.endsWith("bingo") && { serverSeedHash: hashSeed(serverSeed) };
      await site.db
        .updateTable("tableRounds")
        .set({ sealedServerSeed, ...hash })
        .where(isRound)
        .execute();
    },
  };
}

export function sandboxRandomness(beaconRound: number): string {
  return randomnessOf(signSandboxBeacon(beaconRound));
}
