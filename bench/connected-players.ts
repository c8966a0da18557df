import { fileURLToPath } from "node:url";
import type { TableNews } from "#contract/tables";
import { drawTimeOf } from "#maths/tables/timetable";
import { startServer } from "../scripts/built-command.ts";
import { Audience, CROWD, withAudience } from "./crowd/audience.ts";
import { anyOf, forEachOf } from "./crowd/crowded-site.ts";
import { openStream, type Phone } from "./crowd/phone.ts";
import { residentMegabytes, watchMemory } from "./resident-memory.ts";
import type { Row } from "./row.ts";
import { median } from "./time-ratio.ts";

const MOST_MEGABYTES = 600;
const MOST_TIMES_BARE = 3;
const ROUNDS = 3;
/** With the streams, as many sockets as the usual limit of 20,000 files leaves room for. */
const CALLS_AT_ONCE = 8_000;
const COSTLY_CALL = "GET /wps/member/records/bets";
const BARE_SERVER = fileURLToPath(new URL("crowd/bare-server.mjs", import.meta.url));

/** One process holds the crowd, tells it three results, is asked for too much, and recovers. */
export async function measureConnectedPlayers(): Promise<Row> {
  const { connected, peak, toldIn, result, turnedAway, hasRecovered } = await tellCrowd();
  const bare = await timeBareServer(result);
  const ratio = toldIn / bare;
  const hasHeld = connected === CROWD && peak < MOST_MEGABYTES && turnedAway > 0 && hasRecovered;
  return {
    figure: `${connected} in ${peak.toFixed(0)} MB, all told in ${toldIn} ms, ${ratio.toFixed(2)} × a bare server's ${bare}; ${turnedAway} turned away`,
    target: `${CROWD} under ${MOST_MEGABYTES} MB, told within ${MOST_TIMES_BARE} ×; 503 past capacity, then recovery`,
    met: hasHeld && ratio <= MOST_TIMES_BARE,
  };
}

function tellCrowd() {
  return withAudience(async ({ server, phones, audience }) => {
    const before = residentMegabytes(server);
    const stopWatching = watchMemory(server);
    const times = [];
    for (let round = 0; round < ROUNDS; round += 1) {
      const heardAt = await audience.waitForResult();
      times.push(heardAt - drawTimeOf((JSON.parse(audience.result) as TableNews).current));
    }
    const peak = before + stopWatching();
    console.log(`Told in ${times.join(", ")} ms, in ${peak.toFixed(0)} MB`);

    const turnedAway = await overload(phones.slice(0, CALLS_AT_ONCE));
    const hasRecovered = (await anyOf(phones).call(COSTLY_CALL)).status === 200;
    const connected = phones.filter((phone) => phone.isConnected).length;
    const { result } = audience;
    return { connected, peak, toldIn: median(times), result, turnedAway, hasRecovered };
  });
}

/** Gives how many were told to come back later. */
async function overload(phones: Phone[]): Promise<number> {
  const replies = await Promise.all(phones.map((phone) => phone.call(COSTLY_CALL)));
  const refused = replies.filter(({ status }) => status !== 200);
  if (refused.some(({ status, head }) => status !== 503 || !/retry-after/i.test(head))) {
    throw new Error("Past capacity, a call failed in some other way than 503 with Retry-After.");
  }
  return refused.length;
}

/** The milliseconds in which a server that does nothing else brings the same event to as many streams. */
async function timeBareServer(result: string): Promise<number> {
  const server = await startServer([], {}, BARE_SERVER);
  try {
    const audience = new Audience();
    await forEachOf(Array.from({ length: CROWD }), () =>
      openStream(server.url, "/", audience.hear),
    );
    const times = [];
    // The first only warms the server up.
    for (let round = 0; round <= ROUNDS; round += 1) {
      const [sentAt, heard] = [Date.now(), audience.waitForResult()];
      await fetch(server.url, {
        method: "POST",
        body: `event: shared\ndata: ${result}${round}\n\n`,
      });
      times.push((await heard) - sentAt);
    }
    console.log(`A bare server told them in ${times.slice(1).join(", ")} ms`);
    return median(times.slice(1));
  } finally {
    await server.stop();
  }
}
