import cluster from "node:cluster";
import { once } from "node:events";
import { createServer } from "node:net";
import type { Config } from "#platform/config";
import { explainListenError, OperatorError } from "#platform/operator-error";
import type { Flags } from "./flags.ts";
import { configFrom } from "./read-flags.ts";
import { stopOnSignal } from "./stop-on-signal.ts";
import { stopWithNpm } from "./stop-with-npm.ts";
import type { WorkerReport } from "./supervise-workers.ts";
import { welcomeText } from "./welcome-text.ts";

export async function start(flags: Flags): Promise<void> {
  const config = configFrom(flags);
  if (cluster.isWorker) return serveAsWorker(config);
  stopWithNpm();
  await requireFreePort(config);
  if (config.workers > 1) return (await import("./supervise-workers.ts")).superviseWorkers(config);
  console.log(await serve(config));
}

/** Gives the welcome text once the site answers. A primary never loads the site's code. */
async function serve(config: Config): Promise<string> {
  const { createApp } = await import("../app.ts");
  const demo = config.mode === "demo" ? await import("../demo/seed-demo.ts") : undefined;
  const app = await createApp(config);
  const { platform } = app;

  const logins = await demo?.seedDemo(platform);
  const port = await app.listen();
  stopOnSignal(app.stop);
  if (demo && config.demoHistory) {
    platform.background.run("demo history", () => demo.seedDemoHistory(platform));
  }
  return welcomeText(config, port, logins);
}

async function serveAsWorker(config: Config): Promise<void> {
  try {
    process.send?.({ welcome: await serve(config) } satisfies WorkerReport);
  } catch (error) {
    if (!(error instanceof OperatorError)) throw error;
    process.send?.({ failure: error.message } satisfies WorkerReport, () => process.exit(1));
  }
}

/** Says so at once, not after the seconds that a first start spends on its database. */
async function requireFreePort({ host, port }: Config): Promise<void> {
  const probe = createServer().listen(port, host);
  await once(probe, "listening").catch((error: unknown) => {
    throw explainListenError(error, host, port);
  });
  await once(probe.close(), "close");
}
