export { bringChecks } from "./bring-checks.ts";
export {
  checkIdentity,
  type IdentityGate,
  identityRefusal,
  identitySettings,
  loadIdentityGate,
} from "./check-identity.ts";
export { mountIdentity } from "./mount.ts";
export { takeRenewalsDue } from "./renew-identity.ts";
export { decideCheck } from "./review-identity.ts";
export { findCurrentCheck, readIdentity } from "./store.ts";
export { saveIdentityPhoto, submitIdentity } from "./submit-identity.ts";
