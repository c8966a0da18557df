import { requireAdaptersForFlags } from "#modules/base/settings";
import { readCountryFile } from "#modules/doors/gates";
import { type Config, requireLiveSettings } from "#platform/config";
import type { OwnCheck } from "#platform/prepare-database";
import { readAccountSettings } from "./adapters/account-providers.ts";
import { chooseBeacons } from "./adapters/drand.ts";
import { readHub88Settings } from "./adapters/hub88/mount-hub88.ts";
import { readOddsApiSettings } from "./adapters/odds-api/connect-odds-api.ts";
import { chooseReceivers } from "./adapters/webhook-receivers.ts";
import { readXenditSettings } from "./adapters/xendit/mount-xendit.ts";

/** Refuses any setting that would stop the start, and gives the check that needs the database. */
export function checkStart(config: Config): OwnCheck {
  requireLiveSettings(config);
  readXenditSettings(config);
  readHub88Settings(config);
  readOddsApiSettings(config);
  chooseBeacons(config);
  chooseReceivers(config);
  if (config.environment.COUNTRY_DATABASE) readCountryFile(config);
  const { services } = readAccountSettings(config);
  return async (stored) => {
    if (stored) await requireAdaptersForFlags(stored, config, services);
  };
}
