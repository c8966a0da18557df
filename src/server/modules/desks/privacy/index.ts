export { eraseImported } from "./erase-imported.ts";
export { ALIAS_PREFIX } from "./holdings/holding.ts";
export { mountPrivacy } from "./mount.ts";
export { makeRequest } from "./requests.ts";
