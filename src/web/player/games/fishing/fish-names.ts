import type { MessageDescriptor } from "@lingui/core";
import { msg } from "@lingui/core/macro";
import type { FishKind } from "#maths/games/fishing/fishing";

export const fishNames: Record<FishKind, MessageDescriptor> = {
  sardine: msg`Sardine`,
  clownfish: msg`Clownfish`,
  tang: msg`Blue tang`,
  angelfish: msg`Angelfish`,
  turtle: msg`Sea turtle`,
  manta: msg`Manta ray`,
  shark: msg`Shark`,
  lanternfish: msg`Lanternfish`,
  hatchetfish: msg`Hatchetfish`,
  jellyfish: msg`Jellyfish`,
  viperfish: msg`Viperfish`,
  anglerfish: msg`Anglerfish`,
  ghostRay: msg`Ghost ray`,
  megalodon: msg`Megalodon`,
  minnow: msg`Minnow`,
  goldfish: msg`Goldfish`,
  betta: msg`Betta`,
  koi: msg`Koi`,
  terrapin: msg`Terrapin`,
  arowana: msg`Arowana`,
  goldenKoi: msg`Golden koi`,
};
