import type { ReplyOf } from "#contract/endpoint";
import { type listLiveModels, liveModelsSchema } from "#contract/service";
import { defineSection, flagSettings, settingsOf } from "#modules/base/settings";
import type { Platform } from "#platform/platform";

const sandboxStudios = [
  { name: "Sandbox studio 1", url: "/sandbox/studio/1", streaming: true },
  { name: "Sandbox studio 2", url: "/sandbox/studio/2", streaming: false },
];

export const liveModelSettings = defineSection("liveModels", liveModelsSchema, ({ mode }) => ({
  models: mode === "demo" ? sandboxStudios : [],
}));

/** The feature is available once its flag is on and it has a stream. */
export function liveModelsOf(platform: Platform): ReplyOf<typeof listLiveModels> {
  const isOn = settingsOf(platform, flagSettings).LIVEMODEL3;
  const list = isOn ? settingsOf(platform, liveModelSettings).models : [];
  return { active: list.length > 0, streaming: list.some((model) => model.streaming), list };
}
