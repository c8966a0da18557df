import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "vitest";
import { startBlackHole } from "#test/black-hole";
import { playerOf } from "#test/client";
import { freeze, freezePostgres } from "#test/freeze";
import { holdWallets } from "#test/hold-locks";
import { startServer } from "../../../scripts/built-command.ts";
import { type Postgres, runStatement } from "../../../scripts/postgres.ts";

const MOST_TRIES = 600;
const SHARE_HUNG_UP = 0.1;

/** Two server processes, the faults that can befall them, and a caller that outlasts those. */
export async function startUnsteadySite(
  postgres: Postgres,
  variables,
  { bystander, players },
  random: () => number,
) {
  const hole = await startBlackHole(variables.DATABASE_URL);
  // The first reaches the database through a network that can fail.
  const start = (index: number) =>
    startServer(
      ["--no-rate-limits"],
      index === 0 ? { ...variables, DATABASE_URL: hole.url } : variables,
    );
  const servers = await Promise.all([start(0), start(1)]);
  const counts = { answered: 0, spins: 0 };
  let isStopped = false;

  async function kill(index: number) {
    await servers[index].stop("SIGKILL");
    servers[index] = await start(index);
  }

  /** A jackpot slot, whose pool every such bet locks. It throws unless that process takes the bet. */
  async function bystanderSpins(index: number) {
    const player = playerOf(servers[index].url, bystander.session);
    const [spin, headers] = [
      { gameId: "mayon-fire", stake: "1" },
      { "idempotency-key": randomUUID() },
    ];
    const send = () => player.call("POST /wps/game/play", spin, headers);
    await expect.poll(send, { timeout: 45_000, interval: 250 }).toMatchObject({ success: true });
    counts.spins += 1;
  }

  async function during(fault, meanwhile) {
    const end = await fault();
    await meanwhile().finally(end);
  }

  async function isTurnedAway() {
    for (const { url } of servers) expect((await fetch(`${url}/readyz`)).status).toBe(503);
    expect(
      (await playerOf(servers[1].url, bystander.session).call("GET /wps/wallets/gcs")).status,
    ).toBe(503);
  }

  async function tryOnce(route: string, init: RequestInit) {
    const [method, path] = route.split(" ");
    const { url } = servers[Math.floor(random() * 2)];
    // Some callers hang up while their request is being worked on.
    const patience = random() < SHARE_HUNG_UP ? Math.floor(random() * 20) : 60_000;
    const response = await fetch(url + path, {
      method,
      signal: AbortSignal.timeout(patience),
      ...init,
    });
    const reply = await response.json();
    return response.status >= 500 ? undefined : reply;
  }

  /** Sends the very same request, to either process, until it has a definite answer. */
  async function insist(
    route: string,
    headers: object,
    body?: string,
    isDefinite = (_reply) => true,
  ) {
    const init = { headers: { "content-type": "application/json", ...headers }, body };
    for (let tries = 0; tries < MOST_TRIES && !isStopped; tries += 1) {
      const reply = await tryOnce(route, init).catch(() => undefined);
      if (reply && isDefinite(reply)) {
        counts.answered += 1;
        return reply;
      }
      await sleep(100);
    }
    throw new Error(`${route} never got a definite answer`);
  }

  return {
    counts,
    insist,
    faults: [
      () => kill(0),
      () => kill(1),
      postgres.crashAndRestart,
      () =>
        during(
          () => freeze(servers[0].pid),
          () => bystanderSpins(1),
        ),
      () =>
        during(
          () => holdWallets(variables.DATABASE_URL, players.slice(0, 2)),
          () => bystanderSpins(1),
        ),
      () =>
        during(() => freezePostgres(variables.DATABASE_URL), isTurnedAway).then(() =>
          bystanderSpins(1),
        ),
      () => {
        hole.swallow();
        return bystanderSpins(0);
      },
      () =>
        runStatement(
          variables.DATABASE_URL,
          "select pg_terminate_backend(pid) from pg_stat_activity where application_name = 'evenhand'",
        ),
    ],
    stop(signal?: NodeJS.Signals) {
      isStopped = true;
      return Promise.all(servers.map((server) => server.stop(signal))).finally(hole.stop);
    },
  };
}
