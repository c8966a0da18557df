import type { FishingId } from "#maths/games/fishing/fishing";

/** The size of one fish on a game's sheet, in pixels. */
export const FISH_CELL = { width: 320, height: 200 };

/** The art script draws each game in these colours too. */
export const waterPalettes: Record<FishingId, [light: string, middle: string, dark: string]> = {
  "coral-cannon": ["#6ff0ff", "#0a7fc2", "#032347"],
  "abyss-hunter": ["#5c6bff", "#171659", "#04030f"],
  "golden-koi": ["#b8f5a8", "#0f8573", "#03241f"],
};
