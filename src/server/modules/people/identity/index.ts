export { bringChecks } from "./bring-checks.ts";
export {
  checkIdentity,
  type IdentityGate,
  identityRefusal,
  identitySettings,
  loadIdentityGate,
} from "./check-identity.ts";
export { mountIdentity } from "./mount.ts";
export { decideCheck } from "./review-identity.ts";
export { findLatestCheck, readIdentity } from "./store.ts";
export { saveIdentityPhoto, submitIdentity } from "./submit-identity.ts";
