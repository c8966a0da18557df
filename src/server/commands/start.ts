import { once } from "node:events";
import { createServer } from "node:net";
import { type Config, readConfig } from "#platform/config";
import { explainListenError } from "#platform/operator-error";
import { type App, createApp } from "../app.ts";
import { seedDemo, seedDemoHistory } from "../demo/seed-demo.ts";
import { environmentWith, type Flags } from "./flags.ts";
import { welcomeText } from "./welcome-text.ts";

export async function start(flags: Flags): Promise<void> {
  const config = readConfig(environmentWith(flags));
  await requireFreePort(config);
  const app = await createApp(config);
  const { platform } = app;

  const logins = config.mode === "demo" ? await seedDemo(platform) : undefined;
  const port = await app.listen();
  stopOnSignal(app);
  console.log(welcomeText(config, port, logins));
  if (logins) platform.background.run("demo history", () => seedDemoHistory(platform));
}

/** Says so at once, not after the seconds that a first start spends on its database. */
async function requireFreePort({ host, port }: Config): Promise<void> {
  const probe = createServer().listen(port, host);
  await once(probe, "listening").catch((error: unknown) => {
    throw explainListenError(error, host, port);
  });
  probe.close();
}

function stopOnSignal(app: App): void {
  let isStopping = false;
  for (const signal of ["SIGINT", "SIGTERM"]) {
    // npm passes on the Ctrl+C that the terminal has already sent, so it can arrive twice.
    process.on(signal, () => {
      if (isStopping) return;
      isStopping = true;
      void app.stop().then(() => process.exit(0));
    });
  }
}
