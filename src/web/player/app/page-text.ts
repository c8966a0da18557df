import type { SeoEntry } from "#contract/site-settings";
import { i18n } from "#shared/i18n.ts";
import { HOME } from "../session/navigation.ts";
import type { Status } from "../session/use-status.ts";
import type { PageRoute } from "../ui/feature.tsx";

export function homeText(entries: SeoEntry[]): SeoEntry | undefined {
  return entries.find((entry) => entry.path === HOME);
}

/** The path's own entry, or that of its alias. A route with several entries is several pages. */
export function ownText(
  entries: SeoEntry[],
  path: string,
  route?: PageRoute,
): SeoEntry | undefined {
  const ofRoute = entries.filter((entry) => route?.paths.includes(entry.path));
  return entries.find((entry) => entry.path === path) ?? (ofRoute[1] ? undefined : ofRoute[0]);
}

/** What goes into the document's head. A page with no entry keeps its own title. */
export function headText({ info }: Status, path: string, route?: PageRoute): SeoEntry {
  const { keywords = "", description = "" } = homeText(info.paths) ?? {};
  const title = route ? `${i18n._(route.title)} · ${info.brand.name}` : info.brand.name;
  return ownText(info.paths, path, route) ?? { path, title, keywords, description };
}
