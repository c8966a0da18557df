export { passBotCheck } from "./bot-check.ts";
export { checkCode, sendCode, useCode } from "./codes.ts";
export { readEmailAddress, readMobileNumber } from "./contacts.ts";
export { mountCodes } from "./mount.ts";
export {
  type EmailSender,
  type IdentityVerifier,
  type Providers,
  type SmsSender,
  verifyIdentity,
} from "./providers.ts";
export { useIdToken } from "./used-tokens.ts";
