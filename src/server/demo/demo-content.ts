import { publishContent } from "#modules/content";
import { DAY, shifted } from "#platform/clock";
import type { DemoStep } from "./demo-step.ts";

const banners = [
  { art: "slots", title: "Spin our own slots", linkUrl: "/m/slot-games", linkLabel: "Play now" },
  { art: "fair", title: "Provably fair games", linkUrl: "/m/fairness", linkLabel: "See how" },
  { art: "dice", title: "Dice that pays 99%", linkUrl: "/m/play/dice", linkLabel: "Roll now" },
];

const notices = [
  {
    title: "This is a demo: credits have no cash value",
    body: "Deposits go through a sandbox, so **no real money** moves. Try everything.",
  },
  {
    title: "You can check that every round was fair",
    body: "We commit to a seed before you play. Rotate it on the [fairness page](/m/fairness) to check your rounds.",
  },
  {
    title: "Play for fun, and take breaks",
    body: "Every game shows your time played and your net result. Stop when it is no longer fun.",
  },
];

export const demoContent: DemoStep = {
  name: "banners and notices",
  async run({ db, clock }) {
    const now = clock.now();
    await publishContent(db, [
      ...banners.map(({ art, ...banner }, sortOrder) => ({
        ...banner,
        type: "B" as const,
        groupName: "m_home",
        imageUrl: `/art/banners/${art}.webp`,
        sortOrder,
        startsAt: now,
      })),
      ...notices.map((notice, age) => ({
        ...notice,
        type: "PL" as const,
        startsAt: shifted(now, -age * DAY),
      })),
    ]);
  },
};
