import { setTimeout as sleep } from "node:timers/promises";
import { runCommand, type Server, startServer } from "../scripts/built-command.ts";
import { runStatement, startPostgres } from "../scripts/postgres.ts";
import { call, registerMembers } from "./register-members.ts";
import { watchMemory } from "./resident-memory.ts";
import type { Row } from "./row.ts";
import { waitForRollUps } from "./wait-for-roll-ups.ts";

const MEMBERS = 200;
const BUYERS_AT_ONCE = 64;
const DICE_PLAYERS = 4;
const FLAT_MEGABYTES = 50;
// With room to spare, Node.js lets garbage pile up for a long time, which would look like growth.
const HEAP_MEGABYTES = 128;

interface Site {
  server: Server;
  databaseUrl: string;
  tokens: string[];
}

interface Settlement {
  seconds: number;
  megabytes: number;
  diceBets: number;
}

/** The time to settle a draw of 100,000 tickets against one of 10,000, while dice are played. */
export async function measureLotteryDraw(): Promise<Row> {
  const postgres = await startPostgres({ durable: true });
  await runStatement(`${postgres.url}/postgres`, "create database site");
  const databaseUrl = `${postgres.url}/site`;
  const server = await startServer(["--database-url", databaseUrl, "--no-rate-limits"], {
    NODE_OPTIONS: `--max-old-space-size=${HEAP_MEGABYTES}`,
  });
  try {
    const site = { server, databaseUrl, tokens: await registerMembers(server.url, MEMBERS) };
    const small = await settleDrawOf(site, "five-daily", 10_000);
    const large = await settleDrawOf(site, "five-daily", 100_000);
    const verified = await runCommand(["ledger", "verify", "--database-url", databaseUrl]);
    if (verified.status !== 0) throw new Error(verified.stderr);

    const ratio = large.seconds / small.seconds;
    const growth = large.megabytes - small.megabytes;
    return {
      figure: `${ratio.toFixed(1)} ×, ${growth.toFixed(0)} MB more, ${large.diceBets} dice bets meanwhile`,
      target: `at most 12 ×, under ${FLAT_MEGABYTES} MB more, dice go on`,
      met: ratio <= 12 && growth < FLAT_MEGABYTES && large.diceBets > 0,
    };
  } finally {
    await server.stop();
    await postgres.stop();
  }
}

async function settleDrawOf(site: Site, gameId: string, tickets: number): Promise<Settlement> {
  const { server, databaseUrl } = site;
  const { rows } = await runStatement(
    databaseUrl,
    `select id, issue from lottery_draws where game_id = '${gameId}' and state = 'open'
    order by draws_at desc limit 1`,
  );
  const [{ id, issue }] = rows;
  await buyTickets(site, { gameId, issue }, tickets);
  await waitForRollUps(databaseUrl);

  const stateOfDraw = async (): Promise<string> =>
    (await runStatement(databaseUrl, `select state from lottery_draws where id = ${id}`)).rows[0]
      .state;
  // The draw is brought forward, and the clock starts once the server has noticed.
  await runStatement(
    databaseUrl,
    `update lottery_draws set closes_at = now(), draws_at = now(), issue = 'b' || id where id = ${id}`,
  );
  const stopWatching = watchMemory(server);
  while ((await stateOfDraw()) === "open") await sleep(20);
  const started = performance.now();
  const stopDice = playDice(site);
  while ((await stateOfDraw()) !== "settled") await sleep(100);
  const seconds = (performance.now() - started) / 1_000;
  const settlement = { seconds, megabytes: stopWatching(), diceBets: await stopDice() };
  console.log(`${tickets} tickets: ${JSON.stringify(settlement)}`);
  return settlement;
}

async function buyTickets({ server, tokens }: Site, draw: object, count: number): Promise<void> {
  let sold = 0;
  async function keepBuying(): Promise<void> {
    while (sold < count) {
      sold += 1;
      const lines = [{ play: "last2", pick: String(100 + (sold % 97)).slice(1), stake: "1" }];
      const order = { ...draw, prizeMode: "Elott", lines };
      await call(server.url, "POST /lgw/orders", order, tokens[sold % tokens.length]);
    }
  }
  await Promise.all(Array.from({ length: BUYERS_AT_ONCE }, keepBuying));
}

/** The dice players hold tickets too. Gives the function that stops them and counts their bets. */
function playDice({ server, tokens }: Site): () => Promise<number> {
  let isPlaying = true;
  let bets = 0;
  const players = tokens.slice(0, DICE_PLAYERS).map(async (token) => {
    while (isPlaying) {
      await call(
        server.url,
        "POST /wps/game/play",
        { gameId: "dice", stake: "1", bet: { over: 50 } },
        token,
      );
      bets += 1;
    }
  });
  return async () => {
    isPlaying = false;
    await Promise.all(players);
    return bets;
  };
}
