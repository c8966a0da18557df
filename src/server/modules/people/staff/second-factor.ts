import { randomBytes } from "node:crypto";
import { Secret, TOTP } from "otpauth";
import { brandSettings, settingsOf } from "#modules/base/settings";
import type { Platform } from "#platform/platform";
import { hashToken } from "#platform/tokens";
import type { Account, AccountChanges } from "./store.ts";

const RECOVERY_CODES = 8;

export const NO_TOTP = { sealedTotpSecret: null, totpConfirmed: false, recoveryCodeHashes: [] };

export function createTotp(
  platform: Platform,
  username: string,
): { secret: string; uri: string; sealedTotpSecret: string } {
  const secret = new Secret({ size: 20 });
  const issuer = settingsOf(platform, brandSettings).name;
  const uri = new TOTP({ issuer, label: username, secret }).toString();
  return { secret: secret.base32, uri, sealedTotpSecret: platform.keyring.seal(secret.base32) };
}

export function createRecoveryCodes(): { recoveryCodes: string[]; recoveryCodeHashes: string[] } {
  const codes = Array.from({ length: RECOVERY_CODES }, () => randomBytes(8).toString("hex"));
  return {
    recoveryCodes: codes.map((code) => code.replace(/(.{4})(?!$)/g, "$1-")),
    recoveryCodeHashes: codes.map(hashToken),
  };
}

/** If the code is right, gives the changes that use it up. It may be typed with spaces or hyphens. */
export function useSecondFactor(
  { keyring, clock }: Platform,
  account: Account,
  typed: string,
): AccountChanges | undefined {
  const code = typed.normalize("NFKC").replace(/[\s-]/g, "").toLowerCase();
  const unused = account.recoveryCodeHashes.filter((hash) => hash !== hashToken(code));
  if (unused.length < account.recoveryCodeHashes.length) return { recoveryCodeHashes: unused };
  if (!account.sealedTotpSecret || !/^\d{6}$/.test(code)) return undefined;

  const totp = new TOTP({ secret: keyring.open(account.sealedTotpSecret).toString() });
  const timestamp = clock.now().getTime();
  const drift = totp.validate({ token: code, timestamp, window: 1 });
  if (drift === null) return undefined;
  const totpStep = BigInt(totp.counter({ timestamp }) + drift);
  return totpStep > account.totpStep ? { totpStep } : undefined;
}
