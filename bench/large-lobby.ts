import { typedName } from "./crowd/browse-lobby.ts";
import { withSite } from "./crowd/crowded-site.ts";
import type { Row } from "./row.ts";
import { callerOf } from "./sign-in.ts";
import { type Caller, timeRatio } from "./time-ratio.ts";

const GAMES = 30_000;
const TARGET = 2;
const SEARCH = "wps/relay/games?gameName=";
const LISTS = [
  "wps/relay/games/vendors",
  "wps/relay/games/hot",
  "wps/relay/games?gameType=RNG&pageSize=24",
  "wps/relay/games?pageNo=2",
  "wps/relay/games/detail?gameId=dice",
  SEARCH,
];

export function measureLargeLobby(): Promise<Row> {
  return withSite({ members: 0 }, (demo) =>
    withSite({ members: 0, games: GAMES }, async (large) => {
      const ratio = await timeRatio(visitorOf(demo.server.url), visitorOf(large.server.url), LISTS);
      return {
        figure: `${ratio.toFixed(2)} × as long with ${GAMES} games as with the demo's`,
        target: `at most ${TARGET} ×`,
        met: ratio <= TARGET,
      };
    }),
  );
}

/** Each search is for a new name, as far as chance allows. */
function visitorOf(url: string): Caller {
  const { get } = callerOf(url, {});
  return { get: (path) => get(path === SEARCH ? path + typedName() : path) };
}
