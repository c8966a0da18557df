import type { SlotId } from "#maths/games/slots/versions";

/** The art script draws each slot in these colours too. */
export const slotPalettes: Record<SlotId, [light: string, middle: string, dark: string]> = {
  "ember-dragon": ["#ff6a3d", "#b3121f", "#2b0409"],
  "reef-riches": ["#4fe0ff", "#0a62b8", "#03142f"],
  "nile-queen": ["#ffd071", "#8f5510", "#1e0f04"],
  "neon-sevens": ["#ee6bff", "#6a17c9", "#150430"],
  "jade-lotus": ["#6bf2b0", "#0b7a4b", "#021c12"],
  "tiger-throne": ["#ffb13d", "#c4500b", "#2b0d02"],
  "moon-wolf": ["#a9c4ff", "#34449e", "#090c28"],
  "mango-fiesta": ["#ffb36b", "#d81b6a", "#33051f"],
  "corsair-gold": ["#5fe6dc", "#0b6a75", "#02171d"],
  "star-voyage": ["#ff7ad9", "#3d22b8", "#080524"],
  "thunder-helm": ["#dbe9ff", "#4a6288", "#0b111f"],
};
