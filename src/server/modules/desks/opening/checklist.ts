import type { ChecklistItem } from "#contract/admin/opening";
import type { LegalText } from "#contract/site-settings";
import { type Beacons, isBeaconReachable } from "#modules/base/fairness";
import {
  hasOwnText,
  licenceSettings,
  privacySettings,
  regionSettings,
  type Section,
  type SettingsSource,
  settingsOf,
  settingsVersion,
  termsSettings,
} from "#modules/base/settings";
import { categorySettings } from "#modules/people/catalogue";
import { showMoment } from "#platform/calendar";
import { column } from "#platform/database/sql";

export interface LaunchServices {
  beacons: Beacons;
  paymentProviders: string[];
}

type Site = SettingsSource & LaunchServices & { now: Date };

interface Check {
  name: string;
  title: string;
  href: string | null;
  mayBeSkipped?: true;
  toDo: string;
  /** Says what is in place, or nothing while it is not. */
  find(site: Site): string | undefined | Promise<string | undefined>;
}

const checks: Check[] = [
  {
    name: "staff",
    title: "Second staff member",
    href: "/staff",
    toDo: "Two people must have signed in, since large payments, results and imports take two.",
    find: findSecondPerson,
  },
  {
    name: "terms",
    title: "Terms",
    href: "/settings?section=terms",
    toDo: "Replace the sample terms with your own.",
    find: (site) => findOwnText(site, termsSettings),
  },
  {
    name: "privacy",
    title: "Privacy notice",
    href: "/settings?section=privacy",
    toDo: "Replace the sample notice with your own.",
    find: (site) => findOwnText(site, privacySettings),
  },
  {
    name: "licence",
    title: "Licence",
    href: "/settings?section=licence",
    toDo: "Give its holder, regulator and number, which the footer shows.",
    find: findLicence,
  },
  {
    name: "regions",
    title: "Regions",
    href: "/settings?section=region",
    toDo: "Choose the countries that may play, and save.",
    find: findRegions,
  },
  {
    name: "categories",
    title: "Categories",
    href: "/settings?section=categories",
    toDo: "Switch off the games that your licence does not cover, and save.",
    find: findCategories,
  },
  {
    name: "payments",
    title: "Payment method",
    href: "/payment-methods",
    toDo: "Enable a way to deposit other than vouchers, and a way to withdraw.",
    find: findPaymentMethods,
  },
  {
    name: "restricted",
    title: "Restricted list",
    href: "/restricted",
    mayBeSkipped: true,
    toDo: "Import the regulator's list of restricted persons.",
    find: findRestrictedList,
  },
  {
    name: "rates",
    title: "Rates",
    href: "/statement",
    mayBeSkipped: true,
    toDo: "Enter the regulator's rates on the monthly statement.",
    find: findRates,
  },
  {
    name: "beacon",
    title: "Beacon",
    href: null,
    mayBeSkipped: true,
    toDo: "No relay gives drand's beacon, so tables, Crash and draws would wait. Let the server reach the relays, or set BEACON_RELAYS.",
    find: async ({ beacons, now }) =>
      (await isBeaconReachable(beacons, now)) ? "A relay gave a rightly signed round." : undefined,
  },
  {
    name: "backup",
    title: "Backup",
    href: null,
    toDo: "Run evenhand backup on the server, and restore it elsewhere once.",
    find: findBackup,
  },
];

export async function runChecklist(
  source: SettingsSource,
  services: LaunchServices,
  now: Date,
): Promise<ChecklistItem[]> {
  const site = { ...source, ...services, now };
  const items: ChecklistItem[] = [];
  for (const { toDo, find, mayBeSkipped = false, ...item } of checks) {
    const found = await find(site);
    items.push({ ...item, mayBeSkipped, isDone: found !== undefined, detail: found ?? toDo });
  }
  return items;
}

async function findSecondPerson({ db }: Site): Promise<string | undefined> {
  const staff = await db
    .selectFrom("staff")
    .select("id")
    .where((where) => where.and({ active: true, mustChangePassword: false }))
    .where("lastLoginAt", "is not", null)
    .execute();
  return staff.length > 1 ? `${staff.length} people have signed in.` : undefined;
}

function findOwnText(site: Site, section: Section<LegalText>): string | undefined {
  return hasOwnText(site, section) ? `Version ${settingsOf(site, section).version}.` : undefined;
}

function findLicence(site: Site): string | undefined {
  const { holder, regulator, number } = settingsOf(site, licenceSettings);
  return holder && regulator && number ? `${holder}: ${regulator}, ${number}.` : undefined;
}

function findRegions(site: Site): string | undefined {
  if (settingsVersion(site, regionSettings) === 0) return undefined;
  const { rule, countries } = settingsOf(site, regionSettings);
  if (rule === "off" || countries.length === 0) return "Open to every country.";
  return `${rule === "allow" ? "Open only to" : "Closed to"} ${countries.join(", ")}.`;
}

function findCategories(site: Site): string | undefined {
  if (settingsVersion(site, categorySettings) === 0) return undefined;
  return `Switched off: ${settingsOf(site, categorySettings).forbidden.length || "none"}.`;
}

async function findPaymentMethods({ db, paymentProviders }: Site): Promise<string | undefined> {
  const methods = await db
    .selectFrom("paymentMethods")
    .select(["name", "direction"])
    .where("enabled", "=", true)
    .where("provider", "in", ["manual", ...paymentProviders])
    .orderBy("position")
    .execute();
  const [deposits, withdrawals] = ["deposit", "withdrawal"].map((wanted) => {
    const ofDirection = methods.filter(({ direction }) => direction === wanted);
    return column(ofDirection, "name").join(", ");
  });
  return deposits && withdrawals ? `In by ${deposits}. Out by ${withdrawals}.` : undefined;
}

async function findRestrictedList({ db, config }: Site): Promise<string | undefined> {
  const imports = db.selectFrom("restrictedImports").select("importedAt").orderBy("id", "desc");
  const last = await imports.limit(1).executeTakeFirst();
  return last && `Imported on ${showMoment(last.importedAt, config.timeZone)}.`;
}

async function findRates({ db }: Site): Promise<string | undefined> {
  const first = await db
    .selectFrom("regulatorRates")
    .select("month")
    .orderBy("month")
    .executeTakeFirst();
  return first && `Set from ${first.month}.`;
}

async function findBackup({ db, config }: Site): Promise<string | undefined> {
  const installation = db.selectFrom("installation").select("backedUpAt");
  const { backedUpAt } = await installation.executeTakeFirstOrThrow();
  return backedUpAt ? `Made on ${showMoment(backedUpAt, config.timeZone)}.` : undefined;
}
