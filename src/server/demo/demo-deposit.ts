import { startDeposit } from "#modules/business/cashier";
import type { Platform } from "#platform/platform";
import { finishSandboxPayment } from "../adapters/sandbox/payments.ts";
import { accepted } from "./demo-step.ts";

interface DemoDeposit {
  memberId: bigint;
  amount: string;
  retryKey: string;
}

/** Starts a sandbox deposit, leaves it unpaid, and gives its id. */
export async function startDemoDeposit(platform: Platform, deposit: DemoDeposit): Promise<string> {
  return accepted(await startDeposit(platform, { ...deposit, method: "sandbox", siteUrl: "" })).id;
}

export async function payDemoDeposit(platform: Platform, deposit: DemoDeposit): Promise<void> {
  const id = await startDemoDeposit(platform, deposit);
  accepted(await finishSandboxPayment(platform, id, "paid"));
}
