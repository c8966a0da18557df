import { z } from "zod";
import type { GameType } from "#contract/catalog";
import type { VendorGame } from "#modules/products/vendor-games";

const DEFAULT_COVER = "/art/covers/default.webp";

const label = z
  .string()
  .transform((text) => text.replace(/\p{Cc}/gu, " ").trim())
  .pipe(z.string().min(1));
const names = z.array(z.string()).catch([]);

/** Only a code and a name are needed. Any other field that cannot be read is left out. */
const listedGame = z.object({
  game_code: z.string().regex(/^\P{Cc}{1,255}$/u),
  name: label,
  product: label.catch("Hub88"),
  category: z.string().catch(""),
  url_thumb: z.url({ protocol: /^https$/ }).catch(DEFAULT_COVER),
  rtp: z.coerce.string().transform(Number.parseFloat).catch(Number.NaN),
  paylines: z.number().int().min(0).max(2_000_000_000).catch(0),
  enabled: z.boolean().catch(true),
  demo_game_support: z.boolean().catch(false),
  platforms: names,
  blocked_countries: names,
  restricted_countries: names,
});

type ListedGame = z.output<typeof listedGame>;

/** Categories are free text. The first pattern that matches picks the shelf; the rest are slots. */
const shelves: [pattern: RegExp, type: GameType, classify: string][] = [
  [/live|game ?show/i, "LIVE", ""],
  [/fish|shoot/i, "FISH", ""],
  [/bingo/i, "BINGO", "BG"],
  [/cockfight/i, "COCKFIGHT", ""],
  [/sport/i, "SPORTS", ""],
  [/video poker/i, "RNG", "VP"],
  [/scratch/i, "RNG", "SC"],
  [/jackpot/i, "RNG", "JP"],
  [/crash|arcade|casual|instant|dice|keno|mines|plinko/i, "RNG", "AC"],
];

/** The games of Hub88's list that a phone in this country can play. */
export function readGames(list: unknown, country: string): VendorGame[] {
  if (!Array.isArray(list)) throw new Error("Hub88's game list is not a list");
  const games = list.flatMap((entry) => listedGame.safeParse(entry).data ?? []);
  if (games.length === 0 && list.length > 0) throw new Error("No game in Hub88's list has a code");
  return games.filter((game) => isPlayable(game, country)).map(toVendorGame);
}

function isPlayable(game: ListedGame, country: string): boolean {
  const isBlocked = [...game.blocked_countries, ...game.restricted_countries].includes(country);
  const fitsPhone = game.platforms.length === 0 || game.platforms.includes("GPL_MOBILE");
  return game.enabled && fitsPhone && !isBlocked;
}

function toVendorGame(game: ListedGame): VendorGame {
  const shelf = shelves.find(([pattern]) => pattern.test(game.category));
  const studioCode = game.product.toUpperCase().replace(/[^A-Z0-9]+/g, "_");
  return {
    code: game.game_code,
    name: game.name.slice(0, 100),
    studio: { code: studioCode.slice(0, 30), name: game.product.slice(0, 40) },
    gameType: shelf?.[1] ?? "RNG",
    classify: shelf?.[2] ?? "",
    iconUrl: game.url_thumb,
    paylines: game.paylines,
    hasDemoMode: game.demo_game_support,
    statedReturn: game.rtp > 0 && game.rtp <= 110 ? game.rtp : null,
  };
}
