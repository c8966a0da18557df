export { invitationOf } from "./invitation.ts";
export { mountReferrals } from "./mount.ts";
export { referralSettings } from "./settings.ts";
export { noteReferral } from "./store.ts";
