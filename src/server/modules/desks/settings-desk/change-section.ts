import { isDeepStrictEqual } from "node:util";
import type { LegalText } from "#contract/site-settings";
import { type Author, checkVersion, recordChange } from "#modules/base/audit";
import {
  loadSettings,
  type Section,
  saveSettings,
  settingsOf,
  settingsVersion,
} from "#modules/base/settings";
import { readInput } from "#platform/http/read-input";
import type { Platform } from "#platform/platform";
import { defineRefusals, isRefusal, type Refusal } from "#platform/refusal";

type Fields = Record<string, unknown>;

export interface StoredSection {
  value: Fields;
  version: number;
}

const refuse = defineRefusals({
  terms_need_new_version: {
    status: 422,
    field: "version",
    message: "The text has changed, so give it a version that no member has agreed to yet.",
  },
});

/** Loads first, because another process may have saved a moment ago. */
export async function readSection(
  platform: Platform,
  section: Section<object>,
): Promise<StoredSection> {
  await loadSettings(platform);
  const value = { ...settingsOf(platform, section) };
  return { value, version: settingsVersion(platform, section) };
}

export async function changeSection(
  platform: Platform,
  author: Author,
  section: Section<object>,
  { value, version, reason }: StoredSection & { reason?: string },
): Promise<StoredSection | Refusal> {
  const stored = await readSection(platform, section);
  const before = stored.value;
  const read =
    checkVersion(stored.version, version) ?? readInput(section.schema, { ...before, ...value });
  if (isRefusal(read)) return read;
  const after: Fields = { ...read };
  if (await reusesLegalVersion(platform, section.name, before, after)) {
    return refuse("terms_need_new_version");
  }

  const refusal = await saveSettings(platform, section, after, {
    version,
    alongside: (tx) =>
      recordChange(tx, author, {
        action: "settings.change",
        subject: `settings:${section.name}`,
        before: differing(before, after),
        after: differing(after, before),
        reason,
      }),
  });
  return refusal ?? readSection(platform, section);
}

/** A member's record names the version agreed to, so one version must mean one text. */
async function reusesLegalVersion(
  { db }: Platform,
  name: string,
  before: Fields,
  after: Fields,
): Promise<boolean> {
  if (name !== "terms" && name !== "privacy") return false;
  if (after.version === before.version) return isReworded(before as LegalText, after as LegalText);
  const agreed = await db
    .selectFrom("legalAcceptances")
    .select("memberId")
    .where((where) => where.and({ document: name, version: String(after.version) }))
    .limit(1)
    .executeTakeFirst();
  return agreed !== undefined;
}

/** A version can gain or lose a language, since that changes no text which anyone agreed to. */
function isReworded(before: LegalText, after: LegalText): boolean {
  const isReplaced = Object.entries(after.translations).some(([code, { text }]) => {
    const earlier = before.translations[code]?.text;
    return text && earlier && text !== earlier;
  });
  return isReplaced || after.text !== before.text;
}

function differing(fields: Fields, others: Fields): Fields {
  const entries = Object.entries(fields);
  return Object.fromEntries(entries.filter(([name, it]) => !isDeepStrictEqual(it, others[name])));
}
