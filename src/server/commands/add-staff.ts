import { renderUnicodeCompact } from "uqr";
import {
  addStaff,
  addStaffWithTotp,
  checkNewStaff,
  createPassword,
  isStrongPassword,
} from "#modules/people/staff";

import { requireLiveSettings } from "#platform/config";
import { toFailure } from "#platform/http/send-refusal";
import { OperatorError } from "#platform/operator-error";
import type { Platform } from "#platform/platform";
import { isRefusal, type Refusal } from "#platform/refusal";
import type { Flags } from "./flags.ts";
import { configFrom } from "./read-flags.ts";
import { withPlatform } from "./with-platform.ts";

interface StaffFlags extends Flags {
  username?: string;
  role: string;
}

export async function addStaffAccount(name: string | undefined, flags: StaffFlags): Promise<void> {
  const config = configFrom(flags);
  requireLiveSettings(config);
  const username = name ?? flags.username;
  if (!username) {
    throw new OperatorError("Name the account: evenhand staff add USERNAME --role ROLE.");
  }
  const chosenPassword = config.environment.STAFF_PASSWORD;
  if (chosenPassword && !isStrongPassword(chosenPassword, username)) {
    throw new OperatorError(
      "STAFF_PASSWORD must have at least 12 characters and not be easy to guess.",
    );
  }

  const password = chosenPassword || createPassword();
  const details = { username, role: flags.role.toLowerCase(), password };
  const stopIfRefused = (refusal?: Refusal): void => {
    if (refusal) throw new OperatorError(toFailure(refusal, config.currency).message);
  };
  const totpLines = await withPlatform(
    config,
    (platform) => addAccount(platform, details),
    async (stored) => stopIfRefused(await checkNewStaff(stored, details)),
  );
  if (isRefusal(totpLines)) return stopIfRefused(totpLines);

  console.log(`Added ${username} as ${flags.role}. Sign in at /admin.`);
  if (!config.databaseUrl) console.log(`It belongs to the demo in ${config.dataDir}.`);
  if (!chosenPassword) console.log(`Password: ${password}`);
  for (const line of totpLines) console.log(line);
}

/** Gives the lines that set up its authenticator, which a demo account does without. */
async function addAccount(
  platform: Platform,
  details: { username: string; role: string; password: string },
): Promise<string[] | Refusal> {
  const author = { username: "command line", address: "local", now: platform.clock.now() };
  if (platform.config.mode === "demo") {
    return (await addStaff(platform, author, details, { mustChangePassword: false })) ?? [];
  }

  const totp = await addStaffWithTotp(platform, author, details);
  if (isRefusal(totp)) return totp;
  return [
    "Scan this with an authenticator app:",
    renderUnicodeCompact(totp.uri, { border: 2 }),
    totp.uri,
    "Recovery codes, each good once. They are not shown again:",
    ...totp.recoveryCodes.map((code) => `  ${code}`),
  ];
}
