import type { KeyObject } from "node:crypto";
import { z } from "zod";
import type { Aggregator } from "#modules/products/vendor-games";
import { readGames } from "./read-games.ts";
import { postSigned, signatureOf } from "./signature.ts";

interface Connection {
  apiUrl: string;
  operatorId: number;
  privateKey: KeyObject;
  country: string;
  currency: string;
  timeLimit: number;
}

const DEMO_CURRENCY = "XXX";

const failure = z.object({ error: z.string() }).catch({ error: "no reason given" });
const address = z.object({ url: z.url({ protocol: /^https?$/ }) });

export function hub88Games(connection: Connection): Aggregator {
  const { country, currency } = connection;
  const fetchUrl = async (name: string, fields: object): Promise<string> =>
    address.parse(await callHub88(connection, name, fields)).url;

  return {
    name: "hub88",
    title: "Hub88",
    listGames: async () => readGames(await callHub88(connection, "list", {}), country),
    launchUrl: ({ gameCode, player, language, lobbyUrl, depositUrl }) =>
      fetchUrl("url", {
        game_code: gameCode,
        // The site is a phone's width on a desktop too.
        platform: "GPL_MOBILE",
        lang: /^[a-z]{2}\b/.exec(language)?.[0] ?? "en",
        country,
        currency: player ? currency : DEMO_CURRENCY,
        lobby_url: lobbyUrl,
        ...(player && {
          user: player.id,
          token: player.token,
          game_currency: currency,
          deposit_url: depositUrl,
        }),
      }),
    roundUrl: ({ playerId, transactionId, round }) =>
      fetchUrl("round", { user: playerId, transaction_uuid: transactionId, round }),
  };
}

async function callHub88(
  { apiUrl, operatorId, privateKey, timeLimit }: Connection,
  name: string,
  fields: object,
): Promise<unknown> {
  const body = JSON.stringify({ operator_id: operatorId, ...fields });
  const url = `${apiUrl.replace(/\/+$/, "")}/operator/generic/v2/game/${name}`;
  const signature = signatureOf(body, privateKey);
  const response = await postSigned(url, { body, signature }, timeLimit);
  if (response.ok) return response.json();
  const { error } = failure.parse(await response.json().catch(() => null));
  throw new Error(`Hub88 answered HTTP ${response.status}: ${error}`);
}
