import type { PhotoSide, PhotoSource } from "#contract/identity";
import { currentSession } from "#player/session/session-store.ts";
import { ApiError, noReply } from "#shared/api-error.ts";

const TIME_LIMIT = 120_000;

/** Uses XMLHttpRequest, because `fetch` tells nothing of an upload's progress. */
export function sendPhoto(
  { side, source }: { side: PhotoSide; source: PhotoSource },
  file: Blob,
  onProgress: (share: number) => void,
): Promise<void> {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open("PUT", `/wps/member/identity/photo?side=${side}&source=${source}`);
    request.setRequestHeader("authorization", `Bearer ${currentSession()?.token}`);
    request.setRequestHeader("content-type", "application/octet-stream");
    request.responseType = "json";
    request.timeout = TIME_LIMIT;
    request.upload.onprogress = ({ loaded }) => onProgress(loaded / file.size);
    request.onloadend = () => {
      const { status, response } = request;
      if (response?.success) resolve();
      else reject(response ? new ApiError(status, response) : noReply());
    };
    request.send(file);
  });
}

export async function fetchSamplePhoto(side: PhotoSide): Promise<Blob> {
  return (await fetch(`/sandbox/id-photos/${side}`)).blob();
}
