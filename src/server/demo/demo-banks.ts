import type { MethodEdit } from "#contract/admin/payment-setup";
import { importStatement, listMethods, saveMethod } from "#modules/business/cashier";
import { writeMoment } from "#platform/sheets/moments";
import { sendDemoTransfer, TRANSFER_NAME } from "./demo-cashier.ts";
import { accepted, type DemoStep, demoAuthor } from "./demo-step.ts";

export const demoBanks: DemoStep = {
  name: "QR Ph and bank payouts by the sandbox",
  async run(platform) {
    const changes: Record<string, Partial<MethodEdit>> = {
      "sandbox-qrph": { enabled: true },
      "bank-payout": { provider: "sandbox" },
    };
    for (const method of await listMethods(platform)) {
      const change = changes[method.method];
      if (change)
        accepted(await saveMethod(platform, demoAuthor(platform), { ...method, ...change }));
    }
  },
};

/** A sure match, a line that nobody has claimed, and a transfer that the sample file proves. */
export const demoStatement: DemoStep = {
  name: "the bank statement",
  async run(platform) {
    const method = (await listMethods(platform)).find(({ name }) => name === TRANSFER_NAME)?.method;
    if (!method) return;
    const references = { demo_matched: "7001 000 000001", demo_unmatched: "7001 000 000002" };
    for (const [username, reference] of Object.entries(references)) {
      await sendDemoTransfer(platform, { username, method, reference });
    }
    const now = writeMoment(platform.clock.now(), platform.config.timeZone);
    const file = `Date,Reference,Money in\n${now},${references.demo_matched},2500\n${now},DEMO-UNCLAIMED,750`;
    accepted(await importStatement(platform, demoAuthor(platform), Buffer.from(file), { method }));
  },
};
