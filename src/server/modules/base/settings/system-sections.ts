import {
  addressQuotasSchema,
  domainsSchema,
  downloadsSchema,
  maintenanceSchema,
  regionSchema,
  seoSchema,
} from "#contract/site-settings";
import { USUAL_ADDRESS_LIMITS } from "#platform/quotas";
import { defineRefusals } from "#platform/refusal";
import { DEFAULT_SEO } from "./default-seo.ts";
import { defineSection } from "./sections.ts";

const refuse = defineRefusals({
  maintenance_ends_first: {
    status: 422,
    field: "expectedEnd",
    message: "The expected end must come after the start.",
  },
  maintenance_end_past: {
    status: 422,
    field: "expectedEnd",
    message: "The expected end has passed. Give a later one, or leave it empty.",
  },
  no_country_allowed: {
    status: 422,
    field: "countries",
    message: "List at least one allowed country, or nobody can use the site.",
  },
  listed_twice: { status: 422, message: "{name} is listed twice." },
  home_text_missing: {
    status: 422,
    field: "paths",
    message: "Keep an entry for /m/home. Pages without their own entry use it.",
  },
});

function refuseRepeats(names: string[]): ReturnType<typeof refuse> | undefined {
  const name = names.find((other, index) => names.indexOf(other) !== index);
  return name ? refuse("listed_twice", { name }) : undefined;
}

export const maintenanceSettings = defineSection(
  "maintenance",
  maintenanceSchema,
  () => ({ on: false, startsAt: null, expectedEnd: null, message: "", translations: {} }),
  ({ on, startsAt, expectedEnd }, { clock }) => {
    if (on && expectedEnd && new Date(expectedEnd) <= clock.now())
      return refuse("maintenance_end_past");
    const endsFirst = startsAt && expectedEnd && new Date(expectedEnd) <= new Date(startsAt);
    return endsFirst ? refuse("maintenance_ends_first") : undefined;
  },
);

export const regionSettings = defineSection(
  "region",
  regionSchema,
  () => ({ rule: "off" as const, countries: [] }),
  ({ rule, countries }) =>
    rule === "allow" && countries.length === 0 ? refuse("no_country_allowed") : undefined,
);

export const downloadSettings = defineSection(
  "downloads",
  downloadsSchema,
  () => ({ links: [], webClip: true, iosVersion: "12.4" }),
  ({ links }) => refuseRepeats(links.map((link) => link.resourceType)),
);

export const domainSettings = defineSection(
  "domains",
  domainsSchema,
  () => ({ mainDomain: null, domains: [], imageCDNs: [], merchantCode: "evenhand" }),
  ({ domains }) => refuseRepeats(domains),
);

export const seoSettings = defineSection(
  "seo",
  seoSchema,
  () => ({ paths: DEFAULT_SEO }),
  ({ paths }) => {
    const listed = paths.map((entry) => entry.path);
    return listed.includes("/m/home") ? refuseRepeats(listed) : refuse("home_text_missing");
  },
);

export const addressQuotaSettings = defineSection(
  "addressQuotas",
  addressQuotasSchema,
  () => USUAL_ADDRESS_LIMITS,
);
