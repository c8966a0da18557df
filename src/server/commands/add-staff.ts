import { renderUnicodeCompact } from "uqr";
import { loadSettings } from "#modules/site";
import { addStaff, addStaffWithTotp, createPassword, isStrongPassword } from "#modules/staff";
import { systemClock } from "#platform/clock";
import { readConfig, requireLiveSettings } from "#platform/config";
import { payloadPublicKey } from "#platform/http/encrypted-payload";
import { toFailure } from "#platform/http/send-refusal";
import { createLog } from "#platform/log";
import { OperatorError } from "#platform/operator-error";
import { closePlatform, openPlatform, type Platform } from "#platform/platform";
import { isRefusal, type Refusal } from "#platform/refusal";
import { environmentWith, type Flags } from "./flags.ts";

interface StaffFlags extends Flags {
  username?: string;
  role: string;
}

export async function addStaffAccount(name: string | undefined, flags: StaffFlags): Promise<void> {
  const config = readConfig(environmentWith(flags));
  requireLiveSettings(config);
  const username = name ?? flags.username;
  if (!username)
    throw new OperatorError("Name the account: evenhand staff add USERNAME --role ROLE.");
  const chosenPassword = config.environment.STAFF_PASSWORD;
  if (chosenPassword && !isStrongPassword(chosenPassword, username)) {
    throw new OperatorError(
      "STAFF_PASSWORD must have at least 12 characters and not be easy to guess.",
    );
  }

  const platform = await openPlatform(config, systemClock, createLog(config.logLevel));
  try {
    const password = chosenPassword || createPassword();
    const lines = await add(platform, { username, role: flags.role.toLowerCase(), password });
    if (isRefusal(lines)) throw new OperatorError(toFailure(lines, config.currency).message);
    const passwordLines = chosenPassword ? [] : [`Password: ${password}`];
    console.log(
      [`Added ${username} as ${flags.role}. Sign in at /admin.`, ...passwordLines, ...lines].join(
        "\n",
      ),
    );
  } finally {
    await closePlatform(platform);
  }
}

async function add(
  platform: Platform,
  details: { username: string; role: string; password: string },
): Promise<string[] | Refusal> {
  // Fails now if SECRET_KEYS is not the site's, which would seal a secret that the site cannot open.
  await payloadPublicKey(platform);
  await loadSettings(platform);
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
