import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";

const MAIN = fileURLToPath(new URL("../dist/server/main.js", import.meta.url));

interface Ending {
  status: number | null;
  stdout: string;
  stderr: string;
}

export interface Server {
  url: string;
  pid: number | undefined;
  welcome: string;
  stop(signal?: NodeJS.Signals): Promise<Ending>;
}

type Variables = Record<string, string>;

/** A live site would ask drand's public relays. `fetch` refuses this port without trying it. */
export function offlineBeacon({ MODE }: Variables): Variables {
  return MODE === "live" ? { BEACON_RELAYS: "http://127.0.0.1:9" } : {};
}

// Only the given variables, so that a developer's own DATABASE_URL is never touched.
export function launch(parameters: string[], variables: Variables, main = MAIN) {
  const { PATH, DEMO_HISTORY, NODE_OPTIONS } = process.env;
  const env = { PATH, DEMO_HISTORY, NODE_OPTIONS, ...offlineBeacon(variables), ...variables };
  const child = spawn(process.execPath, [main, ...parameters], { env });
  const output = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"] as const) {
    child[stream].setEncoding("utf8").on("data", (text: string) => {
      output[stream] += text;
    });
  }
  const ended = once(child, "close").then(([status]): Ending => ({ status, ...output }));
  return { child, output, ended };
}

/** Runs the built `evenhand` command to its end. */
export function runCommand(parameters: string[], variables: Variables = {}): Promise<Ending> {
  return launch(parameters, variables).ended;
}

/** Runs the built `evenhand start` on a free port, until it answers. The caller stops it. */
export async function startServer(
  parameters: string[],
  variables: Variables = {},
  main?: string,
): Promise<Server> {
  const { child, output, ended } = launch(["start", "--port", "0", ...parameters], variables, main);
  const url = await new Promise<string>((resolve, reject) => {
    child.stdout.on("data", () => {
      const [found] = /http:\/\/127\.0\.0\.1:\d+/.exec(output.stdout) ?? [];
      if (found) resolve(found);
    });
    void ended.then(({ stderr }) => reject(new Error(`The server did not start: ${stderr}`)));
  });
  function stop(signal: NodeJS.Signals = "SIGTERM"): Promise<Ending> {
    child.kill(signal);
    return ended;
  }
  return { url, pid: child.pid, welcome: output.stdout, stop };
}
