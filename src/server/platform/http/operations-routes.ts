import { sql } from "kysely";
import { checkHealth, checkReadiness, readOpenApi } from "#contract/operations";
import type { Platform } from "../platform.ts";
import { describeApi } from "./openapi.ts";
import type { Router } from "./router.ts";

export function mountOperations(router: Router, platform: Platform): void {
  let description: string | undefined;

  router.raw(checkHealth, () => ({ body: JSON.stringify({ status: "ok" }) }));

  router.raw(checkReadiness, async () => {
    if (await isReady(platform)) return { body: JSON.stringify({ status: "ok" }) };
    return { status: 503, body: JSON.stringify({ status: "unavailable" }) };
  });

  router.raw(readOpenApi, () => {
    description ??= JSON.stringify(describeApi(router.endpoints));
    return { body: description };
  });
}

async function isReady({ db, background }: Platform): Promise<boolean> {
  if (background.stopping.aborted) return false;
  return sql`select 1`.execute(db).then(
    () => true,
    () => false,
  );
}
