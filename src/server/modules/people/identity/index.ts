export { checkIdentity, identitySettings } from "./check-identity.ts";
export { decideCheck } from "./review-identity.ts";
export { mountKyc } from "./routes.ts";
export { findLatestCheck, readIdentity } from "./store.ts";
export { saveIdentityPhoto, submitIdentity } from "./submit-identity.ts";
