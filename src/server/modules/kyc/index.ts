export { checkIdentity, identitySettings } from "./check-identity.ts";
export { readIdentity } from "./store.ts";
