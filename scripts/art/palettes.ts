import type { Palette } from "./shapes.ts";

export const VIOLET: Palette = ["#c45cff", "#5a14b0", "#120528"];
export const GREEN: Palette = ["#4fe8b5", "#0a6b5c", "#03161a"];
export const BLUE: Palette = ["#5cb8ff", "#1a3fc0", "#070a2b"];
export const CRIMSON: Palette = ["#ff6b8a", "#a30f3c", "#20040f"];
