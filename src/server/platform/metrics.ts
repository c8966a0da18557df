import cluster from "node:cluster";
import { AggregatorRegistry, collectDefaultMetrics, Gauge, Histogram, register } from "prom-client";
import { SECOND } from "./clock.ts";

// Under --workers a scrape reaches any one worker, which asks the primary for the sum of them all.
const ASK = "metrics wanted";
const PATIENCE = 8 * SECOND;
// Making one also sets a worker up to answer the primary.
const allWorkers = new AggregatorRegistry();

collectDefaultMetrics();

export const requestSeconds = new Histogram({
  name: "evenhand_http_request_seconds",
  help: "Time to answer a request",
  labelNames: ["route", "status"],
  buckets: [0.025, 0.1, 0.25, 1, 5],
});

export const liveStreamCount = new Gauge({
  name: "evenhand_live_streams",
  help: "Browsers connected for live updates",
});

export function readProcessMetrics(): Promise<string> {
  if (!cluster.isWorker) return register.metrics();
  return new Promise((resolve) => {
    const finish = (text: string | Promise<string>): void => {
      clearTimeout(timer);
      process.off("message", hear);
      resolve(text);
    };
    const hear = ({ summedMetrics }: { summedMetrics?: string }): void => {
      if (summedMetrics !== undefined) finish(summedMetrics);
    };
    const timer = setTimeout(() => finish(""), PATIENCE);
    process.on("message", hear).send?.(ASK);
  });
}

/** For the primary process. */
export function sumMetricsForWorkers(): void {
  cluster.on("message", async (worker, message) => {
    if (message !== ASK) return;
    // One worker's own figures would look like a restart, so a failed sum gives none.
    const summedMetrics = await allWorkers.clusterMetrics().catch(() => "");
    if (worker.isConnected()) worker.send({ summedMetrics });
  });
}
