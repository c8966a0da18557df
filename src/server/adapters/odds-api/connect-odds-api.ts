import { z } from "zod";
import { type FeedChoices, MOST_LEAGUES } from "#contract/admin/odds-feed";
import type { MarketKind, Sport } from "#maths/sports/markets";
import type { FeedReply, OddsFeed, Quote } from "#modules/products/sports";
import { type Config, readEnvironment } from "#platform/config";
import { OperatorError } from "#platform/operator-error";
import type { Platform } from "#platform/platform";
import { providerTimeLimit } from "../account-providers.ts";
import { type Connection, callOddsApi } from "./client.ts";
import {
  MARKET_KEYS,
  readEach,
  readQuotedMatches,
  readScoredMatches,
  wireKey,
} from "./read-events.ts";

const SPORT_OF_PREFIX = new Map<string, Sport>([
  ["basketball", "basketball"],
  ["soccer", "football"],
  ["boxing", "boxing"],
]);

/** A key that ends in "_winner" is a bet on a whole tournament. */
function sportOf(key: string): Sport | undefined {
  const prefix = /^([a-z]+)_[a-z0-9_]{1,60}$/.exec(key)?.[1] ?? "";
  return key.endsWith("_winner") ? undefined : SPORT_OF_PREFIX.get(prefix);
}

const leagueKey = z
  .string()
  .refine(sportOf, "must list basketball, soccer or boxing leagues, such as basketball_nba");

const settings = z.object({
  ODDS_API_KEY: z.string("is required").trim(),
  ODDS_API_URL: z
    .url({ protocol: /^https?$/, error: "must be an http or https URL" })
    .default("https://api.the-odds-api.com"),
  ODDS_API_SPORTS: z
    .string()
    .default("")
    .transform((text) => text.split(/[\s,]+/).filter(Boolean))
    .pipe(z.array(leagueKey).max(MOST_LEAGUES, `must list at most ${MOST_LEAGUES} leagues`)),
});

const league = z.object({ key: wireKey, title: z.string().max(200), active: z.boolean() });

export function readOddsApiSettings({
  environment,
  mode,
}: Config): z.output<typeof settings> | undefined {
  if (!Object.keys(settings.shape).some((name) => environment[name])) return undefined;
  const values = readEnvironment(settings, environment);
  if (mode === "live" && !values.ODDS_API_URL.startsWith("https:")) {
    throw new OperatorError("In live mode, ODDS_API_URL must be an https URL.");
  }
  return values;
}

/** Bookmakers count a bout's rounds in halves, and we count those completed. */
function kindsFor(key: string, { markets }: FeedChoices): MarketKind[] {
  return sportOf(key) === "boxing" ? ["winner"] : [...new Set(markets)];
}

async function read<Item>(
  reply: Promise<FeedReply<unknown[]>>,
  readItems: (items: unknown[]) => Item[],
): Promise<FeedReply<Item[]>> {
  const answer = await reply;
  return "value" in answer ? { ...answer, value: readItems(answer.value) } : answer;
}

function requireSport(key: string): Sport {
  const sport = sportOf(key);
  if (!sport) throw new Error(`The league ${key} has no sport`);
  return sport;
}

function readPrices(
  connection: Connection,
  key: string,
  choices: FeedChoices,
): ReturnType<OddsFeed["readPrices"]> {
  const { bookmakers } = choices;
  const kinds = kindsFor(key, choices);
  const query = {
    ...(bookmakers.length > 0 ? { bookmakers: bookmakers.join() } : { regions: "eu" }),
    markets: kinds.map((kind) => MARKET_KEYS[kind]).join(),
    oddsFormat: "decimal",
    dateFormat: "iso",
  };
  const isWanted = ({ kind, bookmaker }: Quote): boolean =>
    kinds.includes(kind) && (bookmakers.length === 0 || bookmakers.includes(bookmaker));
  return read(callOddsApi(connection, `/v4/sports/${key}/odds`, query), (items) =>
    readQuotedMatches(requireSport(key), items, isWanted),
  );
}

/** The Odds API, version 4, if it is configured. */
export function connectOddsApi({ config, background }: Platform): OddsFeed | undefined {
  const values = readOddsApiSettings(config);
  if (!values) return undefined;
  const connection = {
    apiUrl: values.ODDS_API_URL,
    key: values.ODDS_API_KEY,
    timeLimit: providerTimeLimit(config.environment),
    stopping: background.stopping,
  };
  return {
    name: "The Odds API",
    firstLeagues: values.ODDS_API_SPORTS,
    scoresCost: 2,
    pricesCost: (key, choices) => kindsFor(key, choices).length,
    creditsResetAt: (now) => new Date(Date.UTC(now.getUTCFullYear(), now.getUTCMonth() + 1)),
    sportOf,
    listLeagues: () =>
      read(callOddsApi(connection, "/v4/sports", { all: "true" }), (items) =>
        readEach(league, items)
          .filter(({ key }) => sportOf(key))
          .map(({ key, title, active }) => ({ key, title, isInSeason: active })),
      ),
    readPrices: (key, choices) => readPrices(connection, key, choices),
    readScores: (key) =>
      read(callOddsApi(connection, `/v4/sports/${key}/scores`, { daysFrom: "3" }), (items) =>
        readScoredMatches(requireSport(key), items),
      ),
  };
}
