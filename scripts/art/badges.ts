import { type Picture, stops } from "./canvas.ts";
import { emblem, goldEmblem } from "./icons.ts";
import { VIOLET } from "./palettes.ts";
import { medallion } from "./shapes.ts";
import { slotArt } from "./slot-art.ts";

const AVATARS = 8;

const categoryEmblems = {
  HOT: "flame",
  RNG: "cherry",
  LIVE: "poker-hand",
  YB: "cut-diamond",
  FISH: "tropical-fish",
  BINGO: "eight-ball",
  ELOTT: "star-swirl",
  LOTT: "ticket",
  COCKFIGHT: "rooster",
  SPORTS: "basketball-ball",
  PVP: "spades",
  PROMO: "present",
  ESPORTS: "gamepad",
};

export function categoryIcons(): Picture[] {
  return Object.entries(categoryEmblems).map(([code, name]) => ({
    path: `art/categories/${code}.webp`,
    width: 72,
    height: 72,
    body: emblem(name, [36, 36, 70]),
  }));
}

export function avatars(): Picture[] {
  const themes = slotArt.filter(({ hero }) => hero !== "sevens").slice(0, AVATARS);
  return themes.map(({ hero, palette }, index) => ({
    path: `art/avatars/${index + 1}.webp`,
    width: 128,
    height: 128,
    body: `<clipPath id="round"><circle cx="64" cy="64" r="64"/></clipPath>
      <g clip-path="url(#round)">${medallion([64, 64, 123], palette)}</g>
      ${goldEmblem(hero, [64, 63, 84])}`,
  }));
}

export function appIcons(): Picture[] {
  const ground = (corner: number): string => `
    <radialGradient id="ground" r=".75">${stops(VIOLET.slice(1))}</radialGradient>
    <rect width="192" height="192" rx="${corner}" fill="url(#ground)"/>`;
  const icon = (name: string, pixels: number, body: string): Picture => {
    return { path: `icons/${name}`, width: 192, height: 192, scale: pixels / 192, body };
  };
  const scales = (size: number): string => goldEmblem("scales", [96, 94, size]);
  return [
    icon("icon-192.png", 192, ground(42) + scales(140)),
    icon("icon-512.png", 512, ground(42) + scales(140)),
    icon("icon-maskable-512.png", 512, ground(0) + scales(108)),
    icon("apple-touch-icon.png", 180, ground(0) + scales(136)),
    icon("favicon.svg", 192, ground(42) + emblem("scales", [96, 96, 160])),
  ];
}
