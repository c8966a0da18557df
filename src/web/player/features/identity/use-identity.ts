import { queryOptions, useMutation, useQueryClient } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import type { BodyOf, ReplyOf } from "#contract/endpoint";
import type * as contract from "#contract/identity";
import { shrinkPhoto } from "#player/ui/shrink-photo.ts";
import { api } from "#shared/api.ts";
import { ApiError } from "#shared/api-error.ts";
import { sendPhoto } from "./send-photo.ts";

export const identityQuery = queryOptions({
  queryKey: ["member", "identity"],
  queryFn: () => api<typeof contract.readOwnIdentity>("GET /wps/member/identity"),
});

interface Shot {
  file: Blob | Promise<Blob>;
  source: contract.PhotoSource;
}

export interface PhotoUpload {
  side: contract.PhotoSide;
  preview: string | undefined;
  /** From 0 to 1, while the photo is being sent. */
  progress: number | undefined;
  error: unknown;
  send(shot: Shot): void;
  retry(): void;
}

export function usePhotoUpload(side: contract.PhotoSide): PhotoUpload {
  const queryClient = useQueryClient();
  const [preview, setPreview] = useState<string>();
  const [progress, setProgress] = useState(0);
  useEffect(() => () => URL.revokeObjectURL(preview ?? ""), [preview]);

  const { mutate, variables, isPending, error } = useMutation({
    // One after another, so that a weak connection finishes each instead of stalling on three.
    scope: { id: "identity photo" },
    onMutate: () => setProgress(0),
    async mutationFn({ file, source }: Shot) {
      const photo = await shrinkPhoto(await file);
      setPreview(photo.isReadable ? URL.createObjectURL(photo.file) : undefined);
      const send = (): Promise<void> => sendPhoto({ side, source }, photo.file, setProgress);
      await send().catch(async (error: unknown) => {
        if (!(error instanceof ApiError) || error.status !== 401) throw error;
        // An upload goes round the API client, so an ordinary call asks for the login.
        await api<typeof contract.readOwnIdentity>("GET /wps/member/identity");
        await send();
      });
    },
    onSuccess: () =>
      queryClient.setQueryData(
        identityQuery.queryKey,
        (old) => old && { ...old, photos: [...new Set([...old.photos, side])] },
      ),
  });
  return {
    side,
    preview,
    error,
    progress: isPending ? progress : undefined,
    send: mutate,
    retry: () => variables && mutate(variables),
  };
}

export function submitIdentity(
  body: BodyOf<typeof contract.submitIdentity>,
): Promise<ReplyOf<typeof contract.submitIdentity>> {
  return api<typeof contract.submitIdentity>("POST /wps/member/identity", { body });
}
