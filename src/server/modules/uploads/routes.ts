import type { ResizeOptions } from "sharp";
import * as contract from "#contract/uploads";
import { type Author, recordChange } from "#modules/audit";
import { refuse } from "#platform/http/refusals";
import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";
import { isRefusal, type Refusal } from "#platform/refusal";
import { storePicture } from "./store-picture.ts";

export function mountUploads(router: Router, platform: Platform): void {
  async function upload(
    { caller, body }: { caller: Author; body: Uint8Array },
    size: ResizeOptions,
  ): Promise<{ url: string } | Refusal> {
    const stored = await storePicture(platform, body, size);
    if (!isRefusal(stored))
      await recordChange(platform.db, caller, { action: "picture.upload", subject: stored.url });
    return stored;
  }

  router.route(contract.uploadLogo, (call) =>
    upload(call, { width: 480, height: 120, fit: "inside" }),
  );
  router.route(contract.uploadBanner, (call) => upload(call, { width: 750, height: 320 }));
  router.route(contract.uploadCover, (call) => upload(call, { width: 216, height: 288 }));

  router.raw(contract.readUpload, async ({ params }) => {
    const id = params.name.replace(/\.webp$/, "");
    const row = await platform.db
      .selectFrom("uploads")
      .select("content")
      .where("id", "=", id)
      .executeTakeFirst();
    if (!row) return refuse("not_found");
    return {
      body: Buffer.from(row.content),
      headers: { "cache-control": "public, max-age=31536000, immutable" },
    };
  });
}
