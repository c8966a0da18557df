import { readFile } from "node:fs/promises";
import { type PhotoSide, readSamplePhoto } from "#contract/identity";
import type { Router } from "#platform/http/router";
import { packagePath } from "#platform/package-files";

export function samplePhoto(side: PhotoSide): Promise<Buffer> {
  return readFile(packagePath("samples", `id-${side}.webp`));
}

export function mountSamplePhotos(router: Router): void {
  router.raw(readSamplePhoto, async ({ params }) => ({ body: await samplePhoto(params.side) }));
}
