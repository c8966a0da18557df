import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";

export function mountSystem(_router: Router, _platform: Platform, _services: unknown): void {}
