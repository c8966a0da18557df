export { listLanguages } from "./languages.ts";
export { liveModelSettings } from "./live-models.ts";
export { mountContent } from "./mount.ts";
export { serviceLinkSettings, serviceLinksOf } from "./service-links.ts";
export { publishContent } from "./store.ts";
