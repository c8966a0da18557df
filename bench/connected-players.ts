import { anyOf, CROWD, type Phone, watchOneRound, withCrowd } from "./crowd.ts";
import { residentMegabytes, watchMemory } from "./resident-memory.ts";
import type { Row } from "./row.ts";

const MOST_MEGABYTES = 600;
const COSTLY_CALL = "GET /wps/member/records/bets";

/** One process holds the crowd, tells it three results, is asked for too much, and recovers. */
export function measureConnectedPlayers(): Promise<Row> {
  return withCrowd(async ({ server, phones }) => {
    const before = residentMegabytes(server);
    const stopWatching = watchMemory(server);
    // The first round also opens each phone's connection, which a real one has already.
    await watchOneRound(phones);
    const times = [];
    for (let round = 0; round < 3; round += 1) times.push(await watchOneRound(phones));
    const peak = before + stopWatching();
    const [, median = 0] = times.sort((first, second) => first - second);

    const turnedAway = await overload(phones);
    const hasRecovered = (await anyOf(phones).call(COSTLY_CALL)).status === 200;
    const connected = phones.filter((phone) => phone.isConnected).length;
    return {
      figure: `${connected} in ${peak.toFixed(0)} MB, all told in ${median.toFixed(1)} s; ${turnedAway} turned away`,
      target: `${CROWD} under ${MOST_MEGABYTES} MB; 503 past capacity, then recovery`,
      met: connected === CROWD && peak < MOST_MEGABYTES && turnedAway > 0 && hasRecovered,
    };
  });
}

/** Every phone makes two calls at once. Gives how many were told to come back later. */
async function overload(phones: Phone[]): Promise<number> {
  const replies = await Promise.all([...phones, ...phones].map((phone) => phone.call(COSTLY_CALL)));
  const refused = replies.filter(({ status }) => status !== 200);
  if (refused.some(({ status, retryAfter }) => status !== 503 || !retryAfter)) {
    throw new Error("Past capacity, a call failed in some other way than 503 with Retry-After.");
  }
  return refused.length;
}
