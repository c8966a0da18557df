import type { SeoEntry } from "#contract/site-settings";
import { phrase } from "#maths/phrases";

export const DEFAULT_SEO: SeoEntry[] = [
  {
    path: "/m/home",
    title: phrase("{brand}: online casino in the Philippines"),
    keywords: "online casino Philippines, slots, live casino, fishing games, mobile wallet",
    description: phrase(
      "{brand} is an online casino for the Philippines, made for your phone. Check any round of our own games yourself, and cash out to your mobile wallet.",
    ),
  },
  {
    path: "/m/slot-games",
    title: phrase("Slot games in the Philippines · {brand}"),
    keywords: "slot games, online slots Philippines, provably fair slots",
    description: phrase(
      "Spin slots on your phone at {brand}. Each of our own machines shows its return before you play, and you cash out to your mobile wallet.",
    ),
  },
  {
    path: "/m/live-casino-games",
    title: phrase("Live casino in the Philippines · {brand}"),
    keywords: "live casino Philippines, baccarat, roulette, live dealer",
    description: phrase(
      "Find live casino tables at {brand}. Take a seat from your phone in the Philippines, and cash out to your mobile wallet.",
    ),
  },
  {
    path: "/m/fishing-games",
    title: phrase("Fishing games in the Philippines · {brand}"),
    keywords: "fishing games, fish shooting Philippines, arcade casino",
    description: phrase(
      "Play fishing games at {brand}. Pick your stake and aim from your phone in the Philippines, and cash out to your mobile wallet.",
    ),
  },
  {
    path: "/m/poker-pvp-games",
    title: phrase("Poker and card games in the Philippines · {brand}"),
    keywords: "poker Philippines, card games, PVP games",
    description: phrase(
      "Play poker and card games at {brand}, on any phone in the Philippines, and cash out to your mobile wallet.",
    ),
  },
  {
    path: "/m/promotions",
    title: phrase("Casino promotions in the Philippines · {brand}"),
    keywords: "casino promotions Philippines, bonus, rewards",
    description: phrase(
      "See the promotions running at {brand}. Read the full terms before you join, and cash out to your mobile wallet.",
    ),
  },
];
