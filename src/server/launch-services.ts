import type { LaunchServices } from "#modules/desks/opening";
import type { Config } from "#platform/config";
import { chooseBeacons } from "./adapters/drand.ts";
import { readXenditSettings } from "./adapters/xendit/mount-xendit.ts";

/** What the launch checklist must know of the outside services, from the settings alone. */
export function launchServicesOf(config: Config): LaunchServices {
  const connected = { xendit: readXenditSettings(config), sandbox: config.mode === "demo" };
  const paymentProviders = Object.entries(connected).flatMap(([name, isOn]) => (isOn ? name : []));
  return { beacons: chooseBeacons(config), paymentProviders };
}
