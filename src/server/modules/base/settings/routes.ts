import * as contract from "#contract/system";
import { payloadPublicKey } from "#platform/http/encrypted-payload";
import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";

export function mountKeyRoute(router: Router, platform: Platform): void {
  router.route(contract.readPayloadKey, async () => ({
    publicKey: await payloadPublicKey(platform),
  }));
}
