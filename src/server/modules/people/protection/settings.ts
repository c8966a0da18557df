import { protectionSchema } from "#contract/protection-settings";
import { phrase } from "#maths/phrases";
import { defineSection } from "#modules/base/settings";

const HELP_LINKS = [
  { name: phrase("National Center for Mental Health crisis line: 1553"), url: "tel:1553" },
  { name: "Gamblers Anonymous", url: "https://gamblersanonymous.org/" },
  {
    name: phrase("Gambling Therapy: free online support"),
    url: "https://www.gamblingtherapy.org/",
  },
];

export const protectionSettings = defineSection("protection", protectionSchema, () => ({
  exclusionMonths: [6, 12, 60],
  raiseWaitHours: 24,
  realityMinutes: 60 as const,
  helpLinks: HELP_LINKS,
}));
