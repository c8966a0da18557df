import * as contract from "#contract/admin/settings";
import { refuse } from "#platform/http/refusals";
import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";
import { changeSection, readSection } from "./change-section.ts";
import { sections } from "./registry.ts";

const sectionsByName = new Map(sections.map((section) => [section.name, section]));

export function mountSettingsDesk(router: Router, platform: Platform): void {
  router.route(contract.readSection, ({ params }) => {
    const section = sectionsByName.get(params.section);
    return section ? readSection(platform, section) : refuse("not_found");
  });

  router.route(contract.saveSection, ({ caller, params, body }) => {
    const section = sectionsByName.get(params.section);
    return section ? changeSection(platform, caller, section, body) : refuse("not_found");
  });
}
