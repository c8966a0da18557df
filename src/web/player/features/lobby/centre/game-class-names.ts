import type { MessageDescriptor } from "@lingui/core";
import { msg } from "@lingui/core/macro";

export const gameClassNames: Record<string, MessageDescriptor> = {
  JP: msg`Jackpot`,
  SC: msg`Scratch`,
  VP: msg`Video poker`,
  TG: msg`PVP`,
  AC: msg`Arcade`,
  BG: msg`Bingo`,
};
