import type { UseMutationResult } from "@tanstack/react-query";
import type { uploadQr } from "#contract/admin/payment-setup";
import type { uploadBanner, uploadCover, uploadLogo } from "#contract/uploads";
import { api } from "#shared/api.ts";
import { useAction } from "./use-action.ts";

export type PictureKind = "logo" | "banner" | "cover" | "qr";
type UploadCall = typeof uploadLogo | typeof uploadBanner | typeof uploadCover | typeof uploadQr;

export function usePictureUpload(
  kind: PictureKind,
): UseMutationResult<{ url: string }, Error, File> {
  return useAction((body: File) => api<UploadCall>(`POST /admin/api/uploads/${kind}`, { body }));
}
