import { openCaseOn } from "#modules/desks/compliance";
import { makeRequest } from "#modules/desks/privacy";
import { hasOpenAlertOrCase } from "#modules/people/alerts";
import { importList } from "#modules/people/protection";
import { payDemoDeposit } from "./demo-deposit.ts";
import { demoMember } from "./demo-members.ts";
import { verifyDemoMember } from "./demo-protection.ts";
import { accepted, type DemoStep, demoAuthor } from "./demo-step.ts";

const EXPOSED_LIST = `Name,Date of birth,Reference
Demo Town Mayor,1990-01-01,DEMO-3`;

/** A politically exposed player with an open case, and a privacy request to answer. */
export const demoCompliance: DemoStep = {
  name: "compliance cases and privacy requests",
  async run(platform) {
    const author = { ...demoAuthor(platform), username: "manager" };
    const mayor = await demoMember(platform, "demo_exposed");
    await verifyDemoMember(platform, mayor, "Demo Town Mayor", "0000-0000-0002");
    const list = { list: "exposed", mode: "add" } as const;
    accepted(await importList(platform, demoAuthor(platform), Buffer.from(EXPOSED_LIST), list));
    for (const turn of [1, 2]) {
      const retryKey = `demo exposed ${turn}`;
      await payDemoDeposit(platform, { memberId: mayor.id, amount: "4500", retryKey });
    }
    if (await hasOpenAlertOrCase(platform.db, mayor.id)) return;

    const asker = await demoMember(platform, "demo_limits");
    const detail = "Demo: my address has a spelling mistake. Please correct it.";
    await makeRequest(platform, asker.id, { kind: "correction", detail });
    const title = "Demo: deposits that do not fit the stated income";
    accepted(await openCaseOn(platform, author, { username: mayor.username, title }));
  },
};
