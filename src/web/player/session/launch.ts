import type { QueryKey } from "@tanstack/react-query";
import type { ReplyOf } from "#contract/endpoint";
import type { launchGame } from "#contract/launch";
import { api } from "#shared/api.ts";

export function requestLaunch(gameId: string): Promise<ReplyOf<typeof launchGame>> {
  const query = { gameId, language: document.documentElement.lang };
  return api<typeof launchGame>("GET /wps/game/launchGame", { query });
}

/** Under this query key, the lobby hands a vendor's address to the page that frames it. */
export function launchKey(gameId: string): QueryKey {
  return ["launch", gameId];
}
