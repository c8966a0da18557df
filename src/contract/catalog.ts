import { z } from "zod";
import { endpoint } from "./endpoint.ts";
import { amount } from "./fields.ts";

export const gameType = z.enum([
  "RNG",
  "LIVE",
  "FISH",
  "BINGO",
  "ELOTT",
  "LOTT",
  "COCKFIGHT",
  "SPORTS",
  "PVP",
]);

export type GameType = z.output<typeof gameType>;

export const gameId = z.string().min(1).max(100);

export const game = z.object({
  gameId: z.string(),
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

export const listGames = endpoint({
  route: "GET /wps/relay/games",
  summary: "A page of the catalogue",
  access: "public",
  query: z.object({
    gameType: gameType.optional(),
    pageNo: z.coerce.number().int().min(1).max(10_000).default(1),
    pageSize: z.coerce.number().int().min(1).max(100).default(25),
  }),
  reply: z.object({ games: z.array(game), pageNum: z.number(), totalPages: z.number() }),
});

export const listHotGames = endpoint({
  route: "GET /wps/relay/games/hot",
  summary: "The games that the operator features, at most 60",
  access: "public",
  reply: z.object({ list: z.array(game) }),
});

export const readGame = endpoint({
  route: "GET /wps/relay/games/detail",
  summary: "One game, with its stake limits",
  access: "public",
  query: z.object({ gameId }),
  reply: game,
});
