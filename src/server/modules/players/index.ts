import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";

export function mountPlayers(_router: Router, _platform: Platform): void {}
