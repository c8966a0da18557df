import { saveWebhook } from "#modules/desks/events";
import { addApiKey } from "#modules/people/staff";
import { chooseReceivers, SANDBOX_RECEIVER } from "../adapters/webhook-receivers.ts";
import { accepted, type DemoStep, demoAuthor } from "./demo-step.ts";

export const demoIntegrations: DemoStep = {
  name: "a key and a webhook",
  async run(platform) {
    const author = demoAuthor(platform);
    const owner = { ...author, username: "admin", may: () => true };
    // The key itself is thrown away. A run that was interrupted has taken the name.
    await addApiKey(platform, owner, { name: "Demo", permissions: ["reports.view"], days: 90 });
    const saved = await saveWebhook(platform, chooseReceivers(platform.config), author, {
      url: `${SANDBOX_RECEIVER}/demo-receiver`,
      types: ["player.registered", "deposit.paid", "withdrawal.paid", "player.excluded"],
      isOn: true,
      version: 0,
    });
    accepted(saved);
  },
};
