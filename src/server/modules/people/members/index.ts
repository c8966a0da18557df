export { barDetails, checkNotBarred, findErasedBars, hashBarredNumbers } from "./barred-details.ts";
export { type Bettor, type BettorChecks, loadBettors } from "./bettors.ts";
export { claimIdentity, unlockIdentity } from "./claim-identity.ts";
export {
  activateMember,
  bringMembers,
  createMember,
  findReferrer,
  IMPORTED,
  type NewMember,
  RESERVED_USERNAMES,
  readableCode,
  readNewUsername,
} from "./create-member.ts";
export { markCredentialChange } from "./credential-changes.ts";
export { type Device, deviceOf } from "./devices.ts";
export { findByTypedName } from "./find-by-typed-name.ts";
export {
  describeLink,
  findLinks,
  findSharing,
  MOST_HINTS,
  MOST_LINKED,
  notePayoutAccounts,
} from "./find-sharing.ts";
export { findUsernameBehind, type MemberCaller } from "./guards.ts";
export {
  hashIdNumber,
  openDetails,
  readIdentityDetails,
  readIdNumberKeys,
  readIdNumberKeysIn,
  sealDetails,
} from "./identity-details.ts";
export { endAllSessions } from "./known-devices.ts";
export { checkAccepted } from "./legal-acceptances.ts";
export { linkAccount, proveSocialAccount } from "./linked-accounts.ts";
export { tellMember } from "./live-updates.ts";
export { admitMember, findTrialOf } from "./login-attempts.ts";
export { mountMembers } from "./mount.ts";
export { type OldHashKeeper, oldHashKeeper } from "./old-passwords/old-passwords.ts";
export { readOldHash } from "./old-passwords/read-old-hash.ts";
export { offerOwnNews, type Watcher } from "./own-news.ts";
export { checkPaymentPassword, checkUnguessable } from "./payment-password.ts";
export { presentWallet } from "./present-wallet.ts";
export { avatarOf, readLegalName, updateMember } from "./profile.ts";
export { type ProvenNumber, proveNumber, readNumber, requireFlag } from "./prove-number.ts";
export { accountClosed } from "./refusals.ts";
export {
  checkNewPassword,
  IDLE_LIMIT,
  isRealAccount,
  isRealMember,
  MemberType,
  maskName,
} from "./rules.ts";
export { checkSecurityAnswers, readSecurityQuestions } from "./security-questions.ts";
export {
  clearPaymentPassword,
  correctBirthday,
  forcePasswordChange,
  makeTemporaryPassword,
  replaceMobileByStaff,
  resetPasswordByStaff,
  setMemberStatus,
  setMemberType,
} from "./staff-actions.ts";
export {
  findMemberByPublicId,
  findMemberByUsername,
  type Member,
  readMember,
  savePasswordHash,
} from "./store.ts";
export { readFreeEmail } from "./verify-email.ts";
