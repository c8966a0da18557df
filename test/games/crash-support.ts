import { hashSeed } from "#maths/fairness";
import { drawCrashPoint } from "#maths/games/crash/crash";
import { sharedRoundFloats } from "#maths/shared-round";
import { sandboxRandomness } from "../tables/support.ts";

export const lookAtCrash = (player) => player.value("GET /wps/crash/view");

/** Stops the site's clock on a new round that will crash between these two multipliers. */
export async function startFlight(site, watcher, [lowest, highest]: number[]) {
  const goTo = (moment: number) => site.clock.set(new Date(moment));
  let { current } = await lookAtCrash(watcher);
  while (current.state !== "open" || Date.parse(current.closesAt) < +site.clock.now() + 6_000) {
    goTo(+site.clock.now() + 80_000);
    ({ current } = await lookAtCrash(watcher));
  }
  goTo(Date.parse(current.closesAt) - 6_000);
  const { round, beacon } = current;

  const clientSeed = sandboxRandomness(beacon.round);
  const pointOf = (attempt) => drawCrashPoint(sharedRoundFloats(`seed ${attempt}`, clientSeed));
  let attempt = 0;
  while (pointOf(attempt) < lowest || pointOf(attempt) > highest) attempt += 1;
  const serverSeed = `seed ${attempt}`;
  await site.db
    .updateTable("crashRounds")
    .set({
      sealedServerSeed: site.platform.keyring.seal(serverSeed),
      serverSeedHash: hashSeed(serverSeed),
    })
    .where("round", "=", round)
    .execute();

  const startsAt = Date.parse(beacon.dueAt) + 500;
  async function stepTo(moment: number) {
    goTo(moment);
    return lookAtCrash(watcher);
  }

  return {
    round,
    serverSeed,
    closesAt: Date.parse(current.closesAt),
    crashPoint: pointOf(attempt),
    bet: (player, stake: string, target?: number) =>
      player.call("POST /wps/crash/bets", { round, stake, target }),
    cashOut: (player) => player.call("POST /wps/crash/cash-out", { round }),
    takeOff: () => stepTo(Date.parse(beacon.dueAt)),
    /** With nobody watching meanwhile, as in an outage. */
    jumpTo: (flown: number) => stepTo(startsAt + flown),
    async flyTo(flown: number) {
      while (+site.clock.now() + 1_500 < startsAt + flown) await stepTo(+site.clock.now() + 1_500);
      return stepTo(startsAt + flown);
    },
    async pay() {
      goTo(+site.clock.now() + 1_000);
      await site.platform.background.runNow("pay crash rounds");
    },
  };
}
