import { findRisks } from "#modules/desks/risk";
import { shareADevice } from "./demo-desk.ts";
import type { DemoStep } from "./demo-step.ts";

export const demoRisk: DemoStep = {
  name: "a cluster of accounts",
  async run(platform) {
    await shareADevice(platform, ["demo_ring_1", "demo_ring_2", "demo_ring_3"], "ab".repeat(16));
    await findRisks(platform);
  },
};
