import type { Sport } from "#maths/sports/markets";
import type { Score } from "#maths/sports/settle";

export interface League {
  code: string;
  sport: Sport;
  name: string;
  everyMinutes: number;
  lastsMinutes: number;
  /** How many coming matches are priced. */
  listed: number;
  /** Strongest first. All are made up. */
  teams: string[];
}

const hoops = [
  "Habagat Storm",
  "Tala Comets",
  "Bagwis Eagles",
  "Lakan Kings",
  "Dagat Mariners",
  "Sinag Suns",
  "Bulkan Blaze",
  "Narra Giants",
];
const clubs = [
  "Perlas United",
  "Bahura Rovers",
  "Real Amihan",
  "Luntian City",
  "Parola Athletic",
  "Alon Wanderers",
  "Molave Town",
  "Sporting Liwayway",
];
const boxers = [
  "Kidlat Marasigan",
  "Toro Villaluz",
  "Bato Dimaano",
  "Agila Sarmiento",
  "Bagyo Lacandola",
  "Tigre Manansala",
];
const squads = [
  "Neon Tikbalang",
  "Bakunawa Five",
  "Pixel Diwata",
  "Team Sarimanok",
  "Kapre Gaming",
  "Lag Legends",
];

function league(
  code: string,
  sport: Sport,
  name: string,
  [everyMinutes, lastsMinutes, listed]: [every: number, lasts: number, listed: number],
): League {
  const teams = { basketball: hoops, football: clubs, boxing: boxers, esports: squads }[sport];
  return { code, sport, name, everyMinutes, lastsMinutes, listed, teams };
}

export const leagues = [
  league("hoops", "basketball", "Island Hoops League", [20, 8, 4]),
  league("barangay", "basketball", "Fiesta Invitational", [480, 120, 3]),
  league("premier", "football", "Archipelago Premier", [30, 10, 4]),
  league("coastal", "football", "Coastal Cup", [720, 110, 3]),
  league("ring", "boxing", "Golden Bell Fight Night", [60, 10, 3]),
  league("rift", "esports", "Anito Arena Series", [10, 3, 3]),
  league("masters", "esports", "Monsoon Masters", [360, 90, 2]),
];

/** Plays one match. `edge` is the home side's advantage, from −1 to 1. */
type Play = (random: () => number, edge: number) => Score;

function successes(random: () => number, tries: number, chance: number): number {
  let count = 0;
  for (let attempt = 0; attempt < tries; attempt += 1) if (random() < chance) count += 1;
  return count;
}

export const plays: Record<Sport, Play> = {
  basketball(random, edge) {
    const points = (lead: number): number => Math.round(70 + lead + 22 * (random() + random()));
    const [home, away] = [points(4 * edge), points(-4 * edge)];
    // Overtime.
    return home === away
      ? { home: home + 9, away: away + (random() < 0.5 ? 6 : 12) }
      : { home, away };
  },
  football: (random, edge) => ({
    home: successes(random, 9, 0.16 + 0.05 * edge),
    away: successes(random, 9, 0.13 - 0.05 * edge),
  }),
  boxing(random, edge) {
    const home = random() < 0.5 + 0.25 * edge ? 1 : 0;
    return { home, away: 1 - home, rounds: Math.min(12, Math.floor(random() * 18)) };
  },
  esports(random, edge) {
    const maps = { home: 0, away: 0 };
    while (maps.home < 2 && maps.away < 2)
      maps[random() < 0.5 + 0.15 * edge ? "home" : "away"] += 1;
    return maps;
  },
};
