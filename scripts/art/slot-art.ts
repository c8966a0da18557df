import type { SlotId } from "#maths/games/slots/versions";
import { type SlotTheme, slotThemes } from "#player/games/slots/themes.ts";
import type { FontName } from "./lettering.ts";

interface Drawing {
  font: FontName;
  /** A game-icons name, or "sevens". It is on the cover and on the wild. */
  hero: string;
  /** A Noto name, for a slot with free spins. */
  scatter?: string;
}

export type SlotArt = Drawing & SlotTheme & { gameId: SlotId };

const drawings: Record<SlotId, Drawing> = {
  "adarna-gold": { font: "cinzel", hero: "hummingbird", scatter: "glowing-star" },
  "ember-dragon": { font: "cinzel", hero: "sea-dragon", scatter: "fire" },
  "reef-riches": { font: "lilita", hero: "trident", scatter: "gem-stone" },
  "nile-queen": { font: "cinzel", hero: "egyptian-profile", scatter: "sun" },
  "neon-sevens": { font: "titan", hero: "sevens", scatter: "glowing-star" },
  "jade-lotus": { font: "cinzel", hero: "lotus", scatter: "cherry-blossom" },
  "tiger-throne": { font: "titan", hero: "tiger-head", scatter: "gem-stone" },
  "moon-wolf": { font: "cinzel", hero: "wolf-head", scatter: "full-moon" },
  "mango-fiesta": { font: "lilita", hero: "sun", scatter: "hibiscus" },
  "corsair-gold": { font: "cinzel", hero: "pirate-skull", scatter: "world-map" },
  "star-voyage": { font: "titan", hero: "ringed-planet", scatter: "glowing-star" },
  "thunder-helm": { font: "cinzel", hero: "spartan-helmet", scatter: "high-voltage" },
  "brass-bells": { font: "titan", hero: "ringing-bell" },
  "sultan-lamp": { font: "cinzel", hero: "magic-lamp", scatter: "sparkles" },
  "carabao-stampede": { font: "titan", hero: "charging-bull", scatter: "sun" },
  "mayon-fire": { font: "titan", hero: "volcano" },
  "diamond-row": { font: "cinzel", hero: "cut-diamond" },
  "samurai-blade": { font: "cinzel", hero: "samurai-helmet", scatter: "mount-fuji" },
  "crystal-mine": { font: "lilita", hero: "mine-wagon" },
  "jeepney-nights": { font: "lilita", hero: "bus" },
  "safari-king": { font: "titan", hero: "lion", scatter: "sunrise" },
  "masskara-parade": { font: "lilita", hero: "carnival-mask", scatter: "fireworks" },
  "temple-falls": { font: "cinzel", hero: "mayan-pyramid" },
  "clover-charm": { font: "lilita", hero: "shamrock" },
  "pearl-lagoon": { font: "lilita", hero: "oyster-pearl", scatter: "desert-island" },
  "eagle-peak": { font: "cinzel", hero: "eagle-head", scatter: "sunrise-over-mountains" },
  "frost-crown": { font: "cinzel", hero: "snowflake-2" },
  "chili-blaze": { font: "titan", hero: "chili-pepper" },
  "viking-fjord": { font: "cinzel", hero: "viking-helmet", scatter: "cloud-with-lightning" },
  "desert-outlaw": { font: "titan", hero: "western-hat", scatter: "glowing-star" },
  "clockwork-city": { font: "cinzel", hero: "gears" },
  "midnight-jazz": { font: "lilita", hero: "saxophone" },
  "mystic-owl": { font: "cinzel", hero: "owl", scatter: "crystal-ball" },
};

export const slotArt: SlotArt[] = (Object.keys(drawings) as SlotId[]).map((gameId) => ({
  gameId,
  ...drawings[gameId],
  ...slotThemes[gameId],
}));
