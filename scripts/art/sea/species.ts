import type { FishKind } from "#maths/games/fishing/fishing";
import { jellyfish, ray, turtle } from "./creatures.ts";
import { bands, drawFish, type Fish, jaws, lamp, lamps, patches, scales } from "./fish.ts";

const GILLS =
  '<path d="M240 86q-6 13 0 26M231 86q-6 13 0 26" fill="none" stroke="#00102a" stroke-opacity=".4" stroke-width="2.5"/>';
const WHISKERS =
  '<path d="M300 106q12 16-4 30M294 108q2 14-12 22" fill="none" stroke="#ffe9a3" stroke-width="2.5" stroke-linecap="round"/>';
const LURE = '<path d="M250 46C262 4 300 8 302 34" fill="none" stroke="#b98cff" stroke-width="4"/>';

const fish = {
  sardine: {
    depth: 27,
    skin: ["#1f6fb8", "#bfeaff", "#ffffff"],
    fins: ["#9fd8f5", "#e6f8ff"],
    tail: "fork",
    dorsal: "soft",
    markings: patches("#14457a", 8, 3),
  },
  clownfish: {
    depth: 50,
    skin: ["#ff5c0a", "#ff8f1f", "#ffc04d"],
    fins: ["#ff8f1f", "#c23a00"],
    tail: "fan",
    dorsal: "soft",
    markings: bands([120, 192, 256], 17, "#fff", "#1c0a12"),
  },
  tang: {
    depth: 56,
    skin: ["#1233c9", "#2f7bff", "#6fd0ff"],
    fins: ["#ffe14d", "#ffb300"],
    tail: "fork",
    dorsal: "soft",
    markings:
      '<path d="M90 100C140 56 200 46 256 70 214 66 196 76 204 96 170 108 130 102 90 100Z" fill="#0a1247"/>',
  },
  angelfish: {
    depth: 56,
    skin: ["#ffc400", "#ffe66b", "#fffbe0"],
    fins: ["#ffd21f", "#ff7ad9"],
    tail: "fan",
    dorsal: "sail",
    markings: bands([132, 168, 204, 240], 8, "#3a1fb8", "#8fe3ff"),
  },
  shark: {
    depth: 36,
    skin: ["#35516e", "#7896b3", "#f2f8ff", "#ffffff"],
    fins: ["#6685a3", "#2c445e"],
    tail: "crescent",
    dorsal: "shark",
    eye: [4.5, "#dbe9ff"],
    extras: GILLS + jaws(260, 12),
  },
  lanternfish: {
    depth: 30,
    skin: ["#1b3f8f", "#3f8fd9", "#b8f0ff"],
    fins: ["#3f8fd9", "#8ff0ff"],
    tail: "fork",
    dorsal: "soft",
    eye: [11, "#8ff0ff"],
    markings: lamps(112, "#4fffe0"),
  },
  hatchetfish: {
    depth: 60,
    skin: ["#4a3f9e", "#c9d4ff", "#ffffff"],
    fins: ["#8f8fe0", "#e0d4ff"],
    tail: "fork",
    dorsal: "soft",
    eye: [13, "#d4ffff"],
    markings: bands([140, 165, 190, 215], 1, "#7a70d655") + lamps(134, "#7a9cff"),
  },
  viperfish: {
    depth: 26,
    skin: ["#0b5c4f", "#1fbf8f", "#c9ffd9"],
    fins: ["#1fbf8f", "#d4ff6b"],
    tail: "fork",
    dorsal: "sail",
    eye: [7, "#d4ff6b"],
    markings: scales("#03302866") + lamps(110, "#d4ff6b"),
    extras: jaws(256, 20),
  },
  anglerfish: {
    depth: 64,
    skin: ["#3d1670", "#8a3fc2", "#e08fd0"],
    fins: ["#8a3fc2", "#ff7ad9"],
    tail: "fan",
    dorsal: "soft",
    eye: [9, "#d4ff6b"],
    markings: patches("#2a0d52", 9, 5),
    extras: jaws(240, 34) + LURE + lamp(302, 38, 7, "#ffe14d"),
  },
  megalodon: {
    depth: 44,
    skin: ["#2a1238", "#6b3560", "#e8c9d4", "#fff0f0"],
    fins: ["#6b3560", "#c4284e"],
    tail: "crescent",
    dorsal: "shark",
    eye: [5.5, "#ff4d5e"],
    markings: lamps(88, "#ff4d5e"),
    extras: GILLS + jaws(252, 22),
  },
  minnow: {
    depth: 26,
    skin: ["#5f8f3a", "#e0f0b8", "#ffffff"],
    fins: ["#e0f0b8", "#ff8f6b"],
    tail: "fork",
    dorsal: "soft",
    markings: '<path d="M86 100H250" stroke="#ff5c4d" stroke-width="7"/>',
  },
  goldfish: {
    depth: 48,
    skin: ["#f0440a", "#ff9a1f", "#ffe9a3"],
    fins: ["#ff7a1f", "#fff0d6"],
    tail: "veil",
    dorsal: "soft",
    markings: scales("#a82b0055"),
  },
  betta: {
    depth: 30,
    skin: ["#1a2fb8", "#2f9bff", "#8ff0ff"],
    fins: ["#2f5bff", "#ff3d7a"],
    tail: "veil",
    dorsal: "sail",
    markings: scales("#0a124766"),
  },
  koi: {
    depth: 36,
    skin: ["#ffffff", "#fff8f0", "#f0dfd0"],
    fins: ["#ffffff", "#ffb89e"],
    tail: "veil",
    dorsal: "soft",
    markings: patches("#f0330f", 4, 17) + patches("#1c1420", 3, 7) + scales("#00000022"),
    extras: WHISKERS,
  },
  arowana: {
    depth: 31,
    skin: ["#8f0a1e", "#f0402f", "#ffc98f"],
    fins: ["#d9202f", "#ff9a4d"],
    tail: "fan",
    dorsal: "long",
    markings: scales("#ffdf7a"),
    extras: WHISKERS,
  },
  goldenKoi: {
    depth: 40,
    skin: ["#c07a10", "#ffd23d", "#fff8d6"],
    fins: ["#f2b632", "#fff8d6"],
    tail: "veil",
    dorsal: "sail",
    eye: [7, "#ff4d5e"],
    markings: scales("#96590a"),
    extras: WHISKERS,
  },
} satisfies Partial<Record<FishKind, Fish>>;

const others: Record<Exclude<FishKind, keyof typeof fish>, string> = {
  turtle: turtle("turtle", ["#3f9e6b", "#b8e68f"], ["#f2d98f", "#a8702a", "#5c3512"]),
  terrapin: turtle("terrapin", ["#8f9e3f", "#f0e08f"], ["#d4ffb8", "#2fa86b", "#0b4a35"]),
  manta: ray("manta", ["#5c7be0", "#2a2f8f", "#12164d"], "#bfeaff"),
  ghostRay: ray("ghostRay", ["#e6ffff", "#4fc9e0", "#1a4f9e"], "#8fffe8"),
  jellyfish: jellyfish("jellyfish", ["#ffe6fb", "#ff7ad9", "#8a35e0"]),
};

/** Each kind, facing right, in a box of 320 by 200. */
export const species: Record<string, string> = {
  ...Object.fromEntries(Object.entries(fish).map(([kind, look]) => [kind, drawFish(kind, look)])),
  ...others,
};
