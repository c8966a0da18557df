export { mountPrivacy } from "./mount.ts";
export { makeRequest } from "./requests.ts";
