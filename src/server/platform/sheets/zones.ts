import { tzOffset } from "@date-fns/tz";

/** A region's abbreviations all follow its clocks, because people write EST in July too. */
const ABBREVIATIONS: Record<string, string[]> = {
  UTC: ["utc", "gmt", "z"],
  "Asia/Manila": ["pht", "phst", "ph", "manila", "philippine", "philippines"],
  "Asia/Singapore": ["sgt", "myt"],
  "Asia/Hong_Kong": ["hkt"],
  "Asia/Seoul": ["kst"],
  "Asia/Tokyo": ["jst"],
  "Asia/Bangkok": ["ict", "wib"],
  "Australia/Sydney": ["aedt"],
  "Australia/Brisbane": ["aest"],
  "Europe/London": ["uk"],
  "Europe/Paris": ["cet", "cest"],
  "Europe/Moscow": ["msk"],
  "America/New_York": ["et", "est", "edt", "eastern"],
  "America/Chicago": ["ct"],
  "America/Denver": ["mt", "mdt"],
  "America/Los_Angeles": ["pt", "pdt", "pacific"],
};
/** PST is Philippine or Pacific time; each of the others has rivals too. */
const AMBIGUOUS = ["pst", "cst", "cdt", "ist", "bst", "mst", "ast", "gst", "local"];

const zones = new Map(
  Object.entries(ABBREVIATIONS).flatMap(([zone, names]) =>
    names.map((name) => [name, zone] as const),
  ),
);
const WORDS = [...zones.keys(), ...AMBIGUOUS].filter((word) => word !== "z").join("|");
const REGION = "(?:africa|america|asia|australia|europe|pacific)/[a-z_]+";
const ZONE = String.raw`${REGION}|(?:utc|gmt) ?[+−-] ?\d[\d:]*|${WORDS}`;
const ZONE_AT_END = new RegExp(`[ _,](?:in )?(${ZONE})(?: time)?$`, "i");
const ZONE_AS_WORD = new RegExp(String.raw`(?<!\p{L})(?:${ZONE})(?!\p{L})`, "iu");
const ZONE_IN_SENTENCE = new RegExp(
  String.raw`\b(?:utc|gmt)\b(?: ?[+−-] ?\d[\d:]*)?|(?<=\b(?:times?|kick-?offs?)\b.{0,12})\b(?:${WORDS})\b|\b(?:${WORDS})(?= time)`,
  "i",
);
const OFFSET = /^(?:utc|gmt)? ?([+−-]) ?(\d\d?)(?::?(\d\d))?$/;
/** A note in a title that says how a date or a time is written, and not where. */
const FORMAT_NOTE =
  /\b(?:[dmyh]+(?:[-/.:][dmyhs]+)+|(?:12|24)[ -]?h\w*|am\/pm|optional|required)\b/gi;

/** Gives a name or an offset that `TZDate` takes, or nothing if the text could mean several. */
export function readZone(text: string): string | undefined {
  const plain = text
    .toLowerCase()
    .replace(/[()]| time$/g, "")
    .replace(/ time$/, "")
    .trim();
  const [, sign, hours = "", minutes = "00"] = OFFSET.exec(plain) ?? [];
  if (sign && Number(hours) <= 14)
    return `${sign === "+" ? "+" : "-"}${hours.padStart(2, "0")}:${minutes}`;
  const isRegion = /^[a-z]+\/[a-z_/-]+$/.test(plain) && !Number.isNaN(tzOffset(plain, new Date(0)));
  return isRegion ? plain : zones.get(plain);
}

/** "Time KST" and "UTC Time" are titles for the time. */
export function withoutZone(title: string): string {
  return title.replace(ZONE_AT_END, "").replace(ZONE_AS_WORD, "");
}

/** Whatever a title says that may be a time zone, known or not. */
export function zoneInTitle(title: string): string | undefined {
  const note = /[([](.*?)[)\]]/
    .exec(title)?.[1]
    ?.replace(FORMAT_NOTE, "")
    .replace(/^[\s,;]+|[\s,;]+$/g, "");
  return note || ZONE_AS_WORD.exec(title)?.[0];
}

/** As in "All times are UTC". */
export function zoneInHeading(heading: string): string | undefined {
  return ZONE_IN_SENTENCE.exec(heading)?.[0];
}
