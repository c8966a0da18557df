import { readStatement, signMonth } from "#modules/desks/reports";
import { dayOf, startOfDay } from "#platform/calendar";
import { DAY, shifted } from "#platform/clock";
import { accepted, type DemoStep, demoAuthor } from "./demo-step.ts";

/** Comes after all of the demo's history, since a signature holds only for the figures it was for. */
export const demoSignedMonth: DemoStep = {
  name: "a month that waits for its second signature",
  async run(platform) {
    const { timeZone } = platform.config;
    const firstDay = `${dayOf(platform.clock.now(), timeZone).slice(0, 7)}-01`;
    const month = dayOf(shifted(startOfDay(firstDay, timeZone), -DAY), timeZone).slice(0, 7);
    const { fingerprint, signOff } = await readStatement(platform, month);
    if (!signOff) accepted(await signMonth(platform, demoAuthor(platform), { month, fingerprint }));
  },
};
