import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";

export function mountSupport(_router: Router, _platform: Platform): void {}
