import * as contract from "#contract/system";
import type { Router } from "#platform/http/router";

export function mountKeyRoute(router: Router, publicKey: string): void {
  router.route(contract.readPayloadKey, () => ({ publicKey }));
}
