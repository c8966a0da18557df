import type { Terms } from "#contract/promotions";
import { USUAL_TERMS } from "#maths/offers/usual-terms";
import { joinPromotion, listPromotions, savePromotion } from "#modules/business/offers";
import type { Platform } from "#platform/platform";
import { demoMember } from "./demo-members.ts";
import { accepted, type DemoStep, demoAuthor } from "./demo-step.ts";

interface Sample {
  title: string;
  description: string;
  filipino: { title: string; description: string };
  terms: Partial<Terms>;
  code?: string;
  /** What the demo player sends on joining. Left out, they have not joined. */
  comment?: string;
}

const cash = { reward: "amount", turnover: 0 } as const;

const samples: Sample[] = [
  {
    title: "Welcome bonus",
    description: "Your first deposit, doubled.",
    filipino: { title: "Welcome bonus", description: "Doble ang una mong deposit." },
    terms: {},
  },
  {
    title: "Reload bonus",
    description: "A little extra on a later deposit.",
    filipino: { title: "Reload bonus", description: "Kaunting dagdag sa susunod mong deposit." },
    terms: { trigger: "reload", percent: 20, amount: "200", turnover: 3, timesPerMember: 10 },
  },
  {
    title: "Ten free spins",
    description: "Try Ember Dragon on us. In this demo, also try the code DEMO50.",
    filipino: {
      title: "Sampung free spin",
      description:
        "Subukan ang Ember Dragon, sagot namin. Sa demo na ito, subukan din ang code na DEMO50.",
    },
    terms: {
      trigger: "join",
      reward: "spins",
      gameId: "ember-dragon",
      amount: "2",
      turnover: 1,
      maxConversion: "200",
    },
  },
  {
    title: "Daily check-in",
    description: "No deposit or bet is needed.",
    filipino: { title: "Daily check-in", description: "Hindi kailangang mag-deposit o tumaya." },
    terms: { ...cash, trigger: "check_in", amount: "2", timesPerMember: 365 },
    comment: "",
  },
  {
    title: "Weekly cashback",
    description: "A part of a losing week comes back as cash.",
    filipino: {
      title: "Lingguhang cashback",
      description: "Babalik bilang cash ang bahagi ng talo mo sa isang linggo.",
    },
    terms: { trigger: "cashback", percent: 5, turnover: 0, timesPerMember: 52 },
    comment: "",
  },
  {
    title: "Birthday gift",
    description: "Apply in the month of your birthday.",
    filipino: { title: "Regalo sa birthday", description: "Mag-apply sa buwan ng birthday mo." },
    terms: { ...cash, trigger: "application", amount: "100" },
    comment: "Demo application: my birthday is this month.",
  },
  {
    title: "Demo code",
    description: "A bonus behind a code.",
    filipino: { title: "Demo code", description: "Bonus na makukuha gamit ang code." },
    terms: { trigger: "code", reward: "amount", amount: "50", turnover: 2, maxConversion: "500" },
    code: "DEMO50",
  },
];

export const demoPromotions: DemoStep = {
  name: "promotions and rewards",
  async run(platform) {
    const { list } = await listPromotions(platform, { limit: 100 });
    for (const sample of samples) {
      if (!list.some(({ title }) => title === sample.title)) await publish(platform, sample);
    }
  },
};

async function publish(
  platform: Platform,
  { title, description, filipino, terms, code = "", comment }: Sample,
): Promise<void> {
  const schedule = { enabled: true, startsAt: null, endsAt: null };
  const edit = { title, description, code, ...schedule, imageUrl: null, version: 0 };
  const saved = await savePromotion(platform, demoAuthor(platform), {
    ...edit,
    translations: { fil: { ...filipino, imageUrl: null } },
    terms: { ...USUAL_TERMS, ...terms },
  });
  const { id: promotionId } = accepted(saved);
  if (comment === undefined) return;
  const member = await demoMember(platform, "demo");
  const request = { promotionId, version: 1, code, comment, pictureIds: [], switches: false };
  accepted(await joinPromotion(platform, member.id, request, `demo join ${promotionId}`));
}
