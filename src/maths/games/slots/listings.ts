import type { Listing } from "../definition.ts";
import type { SlotId } from "./versions.ts";

type SlotListing = Pick<Listing, "name" | "studio" | "minStake" | "hot">;

/** In the lobby's order. */
export const slotListings: Record<SlotId, SlotListing> = {
  "adarna-gold": { name: "Adarna Gold", studio: "EH_AMIHAN", minStake: "1.00", hot: true },
  "ember-dragon": { name: "Ember Dragon", studio: "EH_LANTERN", minStake: "1.00", hot: true },
  "reef-riches": { name: "Reef Riches", studio: "EH_AMIHAN", minStake: "0.10", hot: true },
  "nile-queen": { name: "Nile Queen", studio: "EH_GILDED", minStake: "0.50", hot: true },
  "neon-sevens": { name: "Neon Sevens", studio: "EH_YELLOWBELL", minStake: "0.01", hot: true },
  "jade-lotus": { name: "Jade Lotus", studio: "EH_LANTERN", minStake: "0.05" },
  "tiger-throne": { name: "Tiger Throne", studio: "EH_LANTERN", minStake: "0.75" },
  "moon-wolf": { name: "Moon Wolf", studio: "EH_YELLOWBELL", minStake: "0.50" },
  "mango-fiesta": { name: "Mango Fiesta", studio: "EH_AMIHAN", minStake: "0.05", hot: true },
  "corsair-gold": { name: "Corsair Gold", studio: "EH_AMIHAN", minStake: "1.00" },
  "star-voyage": { name: "Star Voyage", studio: "EH_YELLOWBELL", minStake: "0.10" },
  "thunder-helm": { name: "Thunder Helm", studio: "EH_GILDED", minStake: "0.75" },
  "brass-bells": { name: "Brass Bells", studio: "EH_ORIGINALS", minStake: "0.01" },
  "sultan-lamp": { name: "Sultan Lamp", studio: "EH_GILDED", minStake: "0.50" },
  "carabao-stampede": {
    name: "Carabao Stampede",
    studio: "EH_AMIHAN",
    minStake: "0.10",
    hot: true,
  },
  "mayon-fire": { name: "Mayon Fire", studio: "EH_AMIHAN", minStake: "0.50", hot: true },
  "diamond-row": { name: "Diamond Row", studio: "EH_GILDED", minStake: "0.75" },
  "samurai-blade": { name: "Samurai Blade", studio: "EH_LANTERN", minStake: "0.50" },
  "crystal-mine": { name: "Crystal Mine", studio: "EH_ORIGINALS", minStake: "0.05" },
  "jeepney-nights": { name: "Jeepney Nights", studio: "EH_AMIHAN", minStake: "0.01" },
  "safari-king": { name: "Safari King", studio: "EH_GILDED", minStake: "1.00" },
  "masskara-parade": { name: "MassKara Parade", studio: "EH_YELLOWBELL", minStake: "0.05" },
  "temple-falls": { name: "Temple Falls", studio: "EH_LANTERN", minStake: "0.10" },
  "clover-charm": { name: "Clover Charm", studio: "EH_YELLOWBELL", minStake: "0.10" },
  "pearl-lagoon": { name: "Pearl Lagoon", studio: "EH_YELLOWBELL", minStake: "0.10" },
  "eagle-peak": { name: "Eagle Peak", studio: "EH_ORIGINALS", minStake: "0.75" },
  "frost-crown": { name: "Frost Crown", studio: "EH_GILDED", minStake: "0.05" },
  "chili-blaze": { name: "Chili Blaze", studio: "EH_LANTERN", minStake: "0.01" },
  "viking-fjord": { name: "Viking Fjord", studio: "EH_ORIGINALS", minStake: "0.50" },
  "desert-outlaw": { name: "Desert Outlaw", studio: "EH_ORIGINALS", minStake: "1.00" },
  "clockwork-city": { name: "Clockwork City", studio: "EH_YELLOWBELL", minStake: "0.75" },
  "midnight-jazz": { name: "Midnight Jazz", studio: "EH_GILDED", minStake: "0.10" },
  "mystic-owl": { name: "Mystic Owl", studio: "EH_LANTERN", minStake: "1.00" },
};
