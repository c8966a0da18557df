import type { Phone } from "./phone.ts";
import type { Waits } from "./waits.ts";

/**
 * Somebody on a page that has loaded. Their phone makes the requests that its version's real pages
 * make, which test/site/requests.test.ts pins for the present ones.
 */
export interface Player {
  phone: Phone;
  hasOldPages: boolean;
  /** From the moment of a table's draw or payment until the phone knows of it. */
  lateness: Waits;
}

export const WALLET = "GET /wps/wallets/gcs";
export const SITTING = "GET /wps/member/sitting";
export const STATUS = "GET /wps/system/status";
export const MINUTE = 60_000;
