import { once } from "node:events";
import { createServer } from "node:http";

export const FEED_KEY = "0123456789abcdef-the-feeds-key";
const TITLES = {
  basketball_nba: "NBA",
  soccer_epl: "EPL",
  soccer_fa_cup: "FA Cup",
  americanfootball_nfl: "NFL",
};

const breakdowns = {
  hang: () => undefined,
  cut: (request) => request.socket.destroy(),
  garble: (request, response) => response.end(`<html>${request.url}`),
};

/** The Odds API at the wire. Its errors quote the whole address, as a careless proxy would. */
export async function startFakeOddsApi(now: () => Date) {
  const fake = {
    url: "",
    credits: 1_000_000,
    used: 0,
    events: [],
    /** The paths of the calls that cost credits. */
    calls: [] as string[],
    fault: undefined as keyof typeof breakdowns | number | undefined,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };

  function present(event, kind: string) {
    const { id, league, home, away, startsAt, books, score, seenAt = now() } = event;
    const sides = { home_team: home, away_team: away, commence_time: startsAt };
    const facts = { id, sport_key: league, sport_title: TITLES[league], ...sides };
    if (kind === "scores") {
      const scores =
        score && [away, home].map((name, index) => ({ name, score: `${score[1 - index]}` }));
      return {
        ...facts,
        completed: !!score && !event.isInPlay,
        scores: scores ?? null,
        last_update: seenAt,
      };
    }
    const bookmakers = Object.entries(books).map(([key, markets]) => ({
      key,
      markets: Object.entries(markets).map(([market, outcomes]) => ({
        key: market,
        last_update: seenAt,
        outcomes: outcomes.map(([name, price, point]) => ({ name, price, point })).reverse(),
      })),
    }));
    return { ...facts, bookmakers };
  }

  const server = createServer((request, response) => {
    const { pathname, searchParams } = new URL(request.url, fake.url);
    const [, , , league, kind] = pathname.split("/");
    function send(status: number, body: unknown) {
      const quota = { "x-requests-remaining": fake.credits, "x-requests-used": fake.used };
      response.writeHead(status, quota).end(JSON.stringify(body));
    }
    const fail = (status: number, code: string) =>
      send(status, { message: request.url, error_code: code });

    if (searchParams.get("apiKey") !== FEED_KEY) return fail(401, "INVALID_KEY");
    if (!league) {
      return send(
        200,
        Object.entries(TITLES).map(([key, title]) => ({ key, title, active: true })),
      );
    }
    fake.calls.push(`${league}/${kind}`);
    if (typeof fake.fault === "string") return breakdowns[fake.fault](request, response);
    if (fake.fault) return fail(fake.fault, request.url);
    const cost = kind === "scores" ? 2 : searchParams.get("markets").split(",").length;
    if (cost > fake.credits) return fail(401, "OUT_OF_USAGE_CREDITS");
    fake.credits -= cost;
    fake.used += cost;
    const events = fake.events.filter(
      (event) => event.league === league && (kind === "scores" || !event.score),
    );
    send(200, [{ id: "not an event" }, ...events.map((event) => present(event, kind)).reverse()]);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  fake.url = `http://127.0.0.1:${server.address().port}`;
  return fake;
}
