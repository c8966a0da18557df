import { flagPlayers } from "#modules/desks/harm";
import { finishSandboxPayment } from "../adapters/sandbox/payments.ts";
import { startDemoDeposit } from "./demo-deposit.ts";
import { demoMember } from "./demo-members.ts";
import type { DemoStep } from "./demo-step.ts";

const TRIES = ["2000", "1500", "1000", "500", "200"];

/** A player who tries ever smaller deposits, and the rule that finds them. */
export const demoHarm: DemoStep = {
  name: "a sign of harm",
  async run(platform) {
    const { id: memberId } = await demoMember(platform, "demo_at_risk");
    for (const amount of TRIES) {
      const id = await startDemoDeposit(platform, { memberId, amount, retryKey: `demo ${amount}` });
      await finishSandboxPayment(platform, id, "declined");
    }
    await flagPlayers(platform);
  },
};
