import { protectionSchema } from "#contract/protection-settings";
import { defineSection } from "#modules/base/settings";

export const protectionSettings = defineSection("protection", protectionSchema, () => ({
  exclusionMonths: [6, 12, 60],
  raiseWaitHours: 24,
  realityMinutes: 60 as const,
  helpLinks: [
    { name: "National Center for Mental Health crisis line: 1553", url: "tel:1553" },
    { name: "Gamblers Anonymous", url: "https://gamblersanonymous.org/" },
    { name: "Gambling Therapy: free online support", url: "https://www.gamblingtherapy.org/" },
  ],
}));
