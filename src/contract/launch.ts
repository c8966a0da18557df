import { z } from "zod";
import { gameId } from "./catalog.ts";
import { endpoint } from "./endpoint.ts";

export const launchGame = endpoint({
  route: "GET /wps/game/launchGame",
  summary: "Where to go to play a game. It also becomes the member's most recent game",
  access: "member",
  query: z.object({ gameId, language: z.string().max(20).default("en") }),
  reply: z.object({
    url: z.string(),
    /** The address is a vendor's, to be shown in a frame. */
    inFrame: z.literal(true).optional(),
  }),
});
