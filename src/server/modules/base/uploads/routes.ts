import * as contract from "#contract/uploads";
import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";
import { readUpload } from "./read-upload.ts";
import { storeStaffPicture } from "./store-picture.ts";

/** Large enough for the icons and the share card that are made from it. */
const LOGO_SIZE = { width: 720, height: 420, fit: "inside" } as const;
const BANNER_SIZE = { width: 750, height: 320 };
const COVER_SIZE = { width: 216, height: 288 };

export function mountUploads(router: Router, platform: Platform): void {
  router.route(contract.uploadLogo, ({ caller, body }) =>
    storeStaffPicture(platform, caller, body, LOGO_SIZE),
  );
  router.route(contract.uploadBanner, ({ caller, body }) =>
    storeStaffPicture(platform, caller, body, BANNER_SIZE),
  );
  router.route(contract.uploadCover, ({ caller, body }) =>
    storeStaffPicture(platform, caller, body, COVER_SIZE),
  );

  router.raw(contract.readUpload, ({ params }) => readUpload(platform.db, params.name));
}
