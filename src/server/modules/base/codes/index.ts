export { passBotCheck } from "./bot-check.ts";
export { checkCode, sendCode, useCode } from "./codes.ts";
export { readEmailAddress, readMobileNumber } from "./contacts.ts";
export { mountVerification } from "./mount.ts";
export type { EmailSender, IdentityVerifier, Providers, SmsSender } from "./providers.ts";
export { verifyIdentity } from "./providers.ts";
export { useIdToken } from "./used-tokens.ts";
