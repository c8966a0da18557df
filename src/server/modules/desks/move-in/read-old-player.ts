import { ageOn, foldUsername, isPossibleBirthday } from "#maths/account-rules";
import type { LimitName } from "#maths/limits";
import { wholePesos } from "#maths/money";
import { readEmailAddress } from "#modules/base/codes";
import { eligibilitySettings, settingsOf } from "#modules/base/settings";
import { MOST_TAGS } from "#modules/business/audiences";
import { vipSettings } from "#modules/business/club";
import { ALIAS_PREFIX } from "#modules/desks/privacy";
import {
  type Member,
  type OldHashKeeper,
  RESERVED_USERNAMES,
  readNumber,
  readOldHash,
} from "#modules/people/members";
import type { Break } from "#modules/people/protection";
import { isRefusal, type Refusal } from "#platform/refusal";
import { foldLabel, Unreadable } from "#platform/sheets/cells";
import { LIMIT_NAMES } from "./player-sheet.ts";
import { type OldIdentity, readOldIdentity } from "./read-old-identity.ts";
import { type OldPlace, readOldPlace } from "./read-old-place.ts";
import type { RowReader } from "./row-reader.ts";

/** A row as it was understood. It is plain JSON, so amounts are ledger units as text. */
export interface OldPlayer extends OldIdentity, OldPlace {
  username: string;
  birthday: string;
  oldId?: string;
  passwordHash?: string;
  status: Member["status"];
  joined?: string;
  nickname?: string;
  mobileNum?: string;
  isMobileVerified: boolean;
  email?: string;
  balance: string;
  turnover: string;
  validBets: string;
  excludedUntil?: string;
  timeOutUntil?: string;
  limits: Partial<Record<LimitName, string>>;
  acceptsMarketing: boolean;
  tags: string[];
}

const LONGEST_TAG = 24;
const STATUS_WORDS: Record<Member["status"], string[]> = {
  active: ["active", "normal", "enabled", "open", "ok"],
  locked: ["locked", "blocked", "banned", "suspended", "disabled", "frozen"],
  closed: ["closed", "deleted"],
};

export function readOldPlayer(row: RowReader, keepHash: OldHashKeeper): OldPlayer {
  const { platform, today } = row.file;
  row.read("currency", (cell) => checkCurrency(cell, platform.config.currency));
  return {
    username: readUsername(row),
    birthday: readBirthday(row),
    oldId: row.text("oldId", 64),
    passwordHash: readPasswordHash(row, keepHash),
    status: row.read("status", (cell) => readStatus(cell, row)) ?? "active",
    joined: row.day("joined", Number(today.slice(0, 4))),
    nickname: row.text("nickname", 24),
    mobileNum: row.read("mobileNum", (mobileNum) =>
      or(readNumber(platform, { mobileNum }), "is no mobile number of a country that may register"),
    ),
    isMobileVerified: row.yesOrNo("isMobileVerified") ?? true,
    email: row.read("email", (cell) => or(readEmailAddress(cell), "is not an e-mail address")),
    balance: String(row.amount("balance") ?? 0),
    turnover: String(row.amount("turnover") ?? 0),
    validBets: String(readValidBets(row)),
    excludedUntil: row.ending("excludedUntil")?.toISOString(),
    timeOutUntil: row.ending("timeOutUntil")?.toISOString(),
    limits: readLimits(row),
    acceptsMarketing: row.yesOrNo("acceptsMarketing") ?? false,
    tags: row.read("tags", readTags) ?? [],
    ...readOldIdentity(row),
    ...readOldPlace(row),
  };
}

/** A time-out that outlasts an exclusion lengthens it, as one taken here does. */
export function runningBreakOf(player: OldPlayer, now: Date): Break | undefined {
  const runs = (until: string | undefined): until is string => (until ?? "") > now.toISOString();
  const until = [player.excludedUntil, player.timeOutUntil].filter(runs).sort().at(-1);
  if (!until) return undefined;
  return { kind: runs(player.excludedUntil) ? "exclusion" : "time_out", until: new Date(until) };
}

function or(value: string | Refusal, problem: string): string | Unreadable {
  return isRefusal(value) ? new Unreadable(problem) : value;
}

function checkCurrency(cell: string, currency: string): Unreadable | undefined {
  return cell.toUpperCase() === currency ? undefined : new Unreadable(`is not ${currency}`);
}

function readUsername(row: RowReader): string {
  row.need("username");
  const username = foldUsername(row.text("username", 64) ?? "");
  if (RESERVED_USERNAMES.includes(username))
    row.problems.push(`The username “${username}” could pass for staff; give the player another.`);
  if (username.startsWith(ALIAS_PREFIX))
    row.problems.push(`A username that starts with “${ALIAS_PREFIX}” is kept for erased accounts.`);
  return username;
}

function readBirthday(row: RowReader): string {
  const { platform, today } = row.file;
  const { minimumAge } = settingsOf(platform, eligibilitySettings);
  row.need("birthday");
  const birthday = row.day("birthday", Number(today.slice(0, 4)));
  if (!birthday) return "";
  if (!isPossibleBirthday(birthday, today)) {
    row.problems.push(`Date of birth ${birthday} cannot be a living player's.`);
  } else if (ageOn(today, birthday) < minimumAge) {
    row.problems.push(
      `Born on ${birthday}, this player is a minor: under ${minimumAge}. Pay them out and remove the row.`,
    );
  }
  return birthday;
}

function readPasswordHash(row: RowReader, keepHash: OldHashKeeper): string | undefined {
  const given = { formula: row.cell("hashRecipe"), salt: row.cell("salt") };
  return row.read("passwordHash", (cell) => {
    // Django's mark for an account without a password.
    if (/^!\w{40}$/.test(cell)) return undefined;
    const old = readOldHash(cell, given);
    if (!(old instanceof Unreadable)) return keepHash(old);
    return new Unreadable(`${old.problem}. If it is left empty, the player resets the password`);
  });
}

function readStatus(cell: string, row: RowReader): Member["status"] | Unreadable {
  const word = foldLabel(cell);
  if (/^(self)?excluded$/.test(word)) {
    row.need("excludedUntil", ", though the status says excluded");
    return "active";
  }
  const [status] = Object.entries(STATUS_WORDS).find(([, words]) => words.includes(word)) ?? [];
  return (status as Member["status"]) ?? new Unreadable("must be active, locked or closed");
}

function readValidBets(row: RowReader): bigint {
  const { levels } = settingsOf(row.file.platform, vipSettings);
  const counted = row.amount("validBets") ?? 0n;
  if (counted > 0n && levels.length === 0)
    row.problems.push("Set the VIP levels first, or their rewards would be paid again.");
  const ofLevel = row.read("vipLevel", (cell) => {
    const level = levels.find(({ name }) => foldLabel(name) === foldLabel(cell));
    return level ? wholePesos(level.validBets) : new Unreadable("is no VIP level of this site");
  });
  return ofLevel && ofLevel > counted ? ofLevel : counted;
}

function readLimits(row: RowReader): OldPlayer["limits"] {
  const limits: OldPlayer["limits"] = {};
  for (const name of LIMIT_NAMES) {
    const amount = row.amount(name);
    if (amount === 0n) row.read(name, () => new Unreadable("is unclear; leave it empty for none"));
    if (amount) limits[name] = String(amount);
  }
  return limits;
}

function readTags(cell: string): string[] | Unreadable {
  const typed = cell.toLowerCase().split(/[,;|]/);
  const tags = [...new Set(typed.map((tag) => tag.trim().replace(/^#/, "")))].filter(Boolean);
  const fits = tags.length <= MOST_TAGS && tags.every((tag) => tag.length <= LONGEST_TAG);
  return fits ? tags : new Unreadable(`may hold ${MOST_TAGS} tags of ${LONGEST_TAG} characters`);
}
