import { setTimeout as sleep } from "node:timers/promises";
import { startServer } from "../../../scripts/built-command.ts";
import { type Postgres, runStatement } from "../../../scripts/postgres.ts";

const MOST_TRIES = 600;
const SHARE_HUNG_UP = 0.1;

/** Two server processes, the faults that can befall them, and a caller that outlasts those. */
export async function startUnsteadySite(postgres: Postgres, variables, random: () => number) {
  const start = () => startServer(["--no-rate-limits"], variables);
  const servers = await Promise.all([start(), start()]);
  const counts = { answered: 0 };
  let isStopped = false;

  async function kill(index: number) {
    await servers[index].stop("SIGKILL");
    servers[index] = await start();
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
        runStatement(
          variables.DATABASE_URL,
          "select pg_terminate_backend(pid) from pg_stat_activity where application_name = 'evenhand'",
        ),
    ],
    stop(signal?: NodeJS.Signals) {
      isStopped = true;
      return Promise.all(servers.map((server) => server.stop(signal)));
    },
  };
}
