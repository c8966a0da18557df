import { z } from "zod";
import { GAME_CATEGORIES } from "#maths/categories";
import { phrase } from "#maths/phrases";
import { endpoint } from "./endpoint.ts";
import { amount, recordId } from "./fields.ts";

export const category = z.enum(GAME_CATEGORIES);

/** YB is a studio's shelf, not a type: its games are RNG. */
const gameType = category.exclude(["YB"]);
export type GameType = z.output<typeof gameType>;
export const GAME_TYPES = gameType.options;

export const gameId = z.string().min(1).max(100);

const game = z.object({
  gameId: z.string(),
  /** The aggregator's own code. For a house game it is the id. */
  gameCode: z.string(),
  nodeId: z.string(),
  gameName: z.string(),
  gameType,
  gameClassify: z.string(),
  vassalage: z.string(),
  vendorName: z.string(),
  iconUrl: z.string(),
  supportPlay: z.boolean(),
  minBet: amount,
  maxBet: amount,
});

export type Game = z.output<typeof game>;

const vendorSorting = z.object({
  gameCategory: category,
  vendorNames: z.array(
    z.object({ vendorCode: z.string(), accountTypeName: z.string(), displayName: z.string() }),
  ),
});

export type VendorSorting = z.output<typeof vendorSorting>;

const pageNumber = z.coerce.number().int().min(1).max(10_000).optional();

/** `page` is another spelling of `pageNo`. */
function numberedPage(pageSize: number) {
  return z.object({
    pageNo: pageNumber,
    page: pageNumber,
    pageSize: z.coerce.number().int().min(1).max(100).default(pageSize),
  });
}

const pageCounts = { pageNum: z.number(), totalPages: z.number() };

/** In any case, and empty for all. */
const categoryFilter = z
  .string()
  .toUpperCase()
  .pipe(z.enum(["", ...GAME_CATEGORIES]))
  .optional();

const gameFilters = z.object({
  gameType: categoryFilter,
  gameName: z.string().trim().max(100).optional(),
  vassalage: z.string().max(60).optional(),
  gameClassify: z.string().toUpperCase().max(10).optional(),
  minBet: z
    .string()
    .regex(/^(\d{1,10}(\.\d{1,2})?)?$/, phrase("must be an amount like 0.05"))
    .optional(),
  minLine: z.coerce.number().int().min(0).max(1_000_000).optional(),
});

export type GameFilters = z.output<typeof gameFilters>;

export const listGames = endpoint({
  route: "GET /wps/relay/games",
  summary: "A page of the catalogue",
  access: "public",
  query: numberedPage(25).extend(gameFilters.shape),
  reply: z.object({ games: z.array(game), ...pageCounts }),
});

export const listHotGames = endpoint({
  route: "GET /wps/relay/games/hot",
  summary: "The games that the operator features, at most 60",
  access: "public",
  query: z.object({ gameType: categoryFilter }),
  reply: z.object({ list: z.array(game) }),
});

export const readGame = endpoint({
  route: "GET /wps/relay/games/detail",
  summary: "One game, with its stake limits",
  access: "public",
  query: z.object({ gameId }),
  reply: game,
});

export const listVendors = endpoint({
  route: "GET /wps/relay/games/vendors",
  summary: "The allowed categories in menu order, each with its vendors",
  access: "public",
  reply: z.object({ list: z.array(vendorSorting) }),
});

export const listRecentGames = endpoint({
  route: "GET /wps/relay/games/recent",
  summary: "The games that the member opened, latest first",
  access: "member",
  query: numberedPage(25).extend({ gameType: categoryFilter }),
  reply: z.object({ list: z.array(game), ...pageCounts }),
});

export const addRecentGame = endpoint({
  route: "GET /wps/relay/games/recent/add",
  summary: "Put a game first among the member's recent games, as launching it does",
  access: "member",
  query: z.object({ gameId }),
});

export const listFavourites = endpoint({
  route: "GET /wps/relay/games/favorites",
  summary: "The member's favourite games, latest first",
  access: "member",
  query: numberedPage(15),
  reply: z.object({ content: z.array(game), ...pageCounts }),
});

export const listFavouriteIds = endpoint({
  route: "GET /wps/relay/games/favorites/ids",
  summary: "The node ids of the member's favourite games",
  access: "member",
  query: numberedPage(100),
  reply: z.object({ list: z.array(z.string()), ...pageCounts }),
});

export const addFavourite = endpoint({
  route: "POST /wps/relay/games/favorites",
  summary: "Mark a favourite. A member may have 500",
  access: "member",
  body: z.object({ nodeId: recordId }),
});

export const removeFavourite = endpoint({
  route: "DELETE /wps/relay/games/favorites",
  summary: "Unmark a favourite",
  access: "member",
  body: z.object({ nodeId: recordId }),
});
