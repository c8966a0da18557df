import { anyOf, NAME_WORDS, VENDORS } from "./crowded-site.ts";
import { type Player, WALLET } from "./player.ts";

const RELAY = "GET /wps/relay";
const SLOTS = `${RELAY}/games?gameType=RNG`;

function shelf(category: string): string[] {
  return [
    `${RELAY}/games/hot?gameType=${category}`,
    `${RELAY}/games?gameType=${category}&pageSize=24`,
  ];
}

function slotsPage(page: number, filter = ""): string {
  return `${SLOTS}${filter}&pageNo=${page}&pageSize=25`;
}

/** The start of a word, or a whole name, which few others will have asked for. */
export function typedName(): string {
  const word = anyOf(NAME_WORDS);
  return Math.random() < 0.5 ? word.slice(0, 4) : `${word}+${anyOf(NAME_WORDS)}`;
}

/** What each tap of one walk through the lobby asks for. It is the same in both versions. */
const TAPS: Record<string, () => string[]> = {
  home: () => [
    ...["announcements", "inbox", "chat"].map((source) => `${RELAY}/${source}/unread`),
    WALLET,
    `${RELAY}/announcements?types=B&groupName=m_home&brief=1`,
    `${RELAY}/announcements?types=PL%2CA&brief=1`,
    `${RELAY}/announcements?types=PU`,
    ...shelf("RNG"),
  ],
  live: () => [
    ...shelf("LIVE"),
    `${RELAY}/liveModels`,
    `${RELAY}/announcements?types=B&groupName=m_live&brief=1`,
  ],
  fishing: () => shelf("FISH"),
  "slots, which the page still has": () => [],
  "all games": () => [
    `${RELAY}/games/vendors`,
    slotsPage(1),
    `${RELAY}/games/favorites/ids?pageNo=1&pageSize=100`,
  ],
  "scroll down": () => [slotsPage(2)],
  vendor: () => [slotsPage(1, `&vassalage=V${Math.floor(Math.random() * VENDORS)}`)],
  search: () => [slotsPage(1, `&gameName=${typedName()}`)],
};

/** A tap every eight seconds. */
export async function browseLobby({ phone }: Player): Promise<void> {
  await phone.listen(() => undefined);
  const taps = Object.values(TAPS);
  await phone.pause(0, 8_000);
  for (let tap = Math.floor(Math.random() * taps.length); ; tap += 1) {
    await Promise.all((taps[tap % taps.length]?.() ?? []).map((route) => phone.call(route)));
    await phone.pause(4_000, 12_000);
  }
}
