import * as contract from "#contract/signup";
import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";
import { registerByUsername } from "./register-by-username.ts";

export function mountSignup(router: Router, platform: Platform): void {
  router.route(contract.registerByUsername, ({ body, origin }) =>
    registerByUsername(platform, body, origin),
  );
}
