import { execFileSync } from "node:child_process";
import { expect, onTestFinished, test } from "vitest";
import { newPostgresDatabase, scratchFolder } from "#test/databases";
import { runCommand, startServer } from "../../scripts/built-command.ts";

const METRICS_TOKEN = "a token for Prometheus";
// Live, because it has no demo data to make.
const live = {
  MODE: "live",
  PUBLIC_URL: "https://play.example",
  SECRET_KEYS: "k".repeat(32),
  METRICS_TOKEN,
};

function childrenOf(pid: number) {
  const lines = execFileSync("ps", ["-A", "-o", "ppid=,pid="], { encoding: "utf8" }).split("\n");
  const pairs = lines.map((line) => line.trim().split(/\s+/).map(Number));
  return pairs.filter(([parent]) => parent === pid).map(([, child]) => child);
}

test("workers share a port and their metrics, a dead one is replaced, and all stop together", async () => {
  const DATABASE_URL = await newPostgresDatabase({ empty: true });
  const server = await startServer(["--workers", "2"], { ...live, DATABASE_URL });
  onTestFinished(() => server.stop("SIGKILL"));
  const get = (path: string, headers = {}) =>
    fetch(server.url + path, { headers: { connection: "close", ...headers } });

  for (let count = 0; count < 6; count += 1) await get("/readyz");
  const metrics = await get("/metrics", { authorization: `Bearer ${METRICS_TOKEN}` });
  expect(await metrics.text()).toContain('_count{route="GET /readyz",status="200"} 6\n');
  expect(server.welcome.match(/is running/g)).toHaveLength(1);

  const [first, second] = childrenOf(server.pid);
  process.kill(first, "SIGKILL");
  await expect.poll(() => childrenOf(server.pid).filter((pid) => pid !== first)).toHaveLength(2);
  expect((await get("/readyz")).status).toBe(200);

  expect((await server.stop()).status).toBe(0);
  expect(() => process.kill(second, 0)).toThrow();
});

test.each([
  ["two", {}, /WORKERS must be a whole number from 1 to 64/],
  ["2", {}, /embedded database serves one process/],
  ["2", { MODE: "live", DATABASE_URL: await newPostgresDatabase() }, /Live mode needs/],
])(
  "--workers %s is refused in one sentence where it cannot work",
  async (count, variables, cause) => {
    const parameters = ["start", "--port", "0", "--workers", count];

    const { status, stderr } = await runCommand(parameters, {
      DATA_DIR: scratchFolder(),
      ...variables,
    });

    expect(stderr.split("\n")).toEqual([expect.stringMatching(cause), ""]);
    expect(status).toBe(1);
  },
);
