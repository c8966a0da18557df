import type { PhotoSide } from "#contract/identity";
import { currentSession } from "#player/session/session-store.ts";
import { ApiError } from "#shared/api.ts";

const LONGEST_EDGE = 1_600;
const QUALITY = 0.82;
const TIME_LIMIT = 120_000;
const NO_REPLY = { errorCode: "no_reply", message: "No reply" };

/** A file that the browser cannot draw is left as it is, and the server says what is wrong with it. */
export async function shrinkPhoto(file: Blob): Promise<{ file: Blob; isReadable: boolean }> {
  // An image element, unlike an older createImageBitmap, turns a photo upright by its metadata.
  const image = new Image();
  image.src = URL.createObjectURL(file);
  try {
    await image.decode();
    return { file: (await redraw(image)) ?? file, isReadable: true };
  } catch {
    return { file, isReadable: false };
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

function redraw(image: HTMLImageElement): Promise<Blob | null> {
  const scale = Math.min(1, LONGEST_EDGE / Math.max(image.naturalWidth, image.naturalHeight));
  const canvas = document.createElement("canvas");
  canvas.width = Math.round(image.naturalWidth * scale);
  canvas.height = Math.round(image.naturalHeight * scale);
  const context = canvas.getContext("2d");
  if (!context) return Promise.resolve(null);
  context.fillStyle = "#fff";
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.imageSmoothingQuality = "high";
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg", QUALITY));
}

/** Uses XMLHttpRequest, because `fetch` tells nothing of an upload's progress. */
export function sendPhoto(
  side: PhotoSide,
  file: Blob,
  onProgress: (share: number) => void,
): Promise<void> {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open("PUT", `/wps/member/identity/photo?side=${side}`);
    request.setRequestHeader("authorization", `Bearer ${currentSession()?.token}`);
    request.setRequestHeader("content-type", "application/octet-stream");
    request.responseType = "json";
    request.timeout = TIME_LIMIT;
    request.upload.onprogress = ({ loaded }) => onProgress(loaded / file.size);
    request.onloadend = () => {
      const { status, response } = request;
      if (response?.success) resolve();
      else reject(response ? new ApiError(status, response) : new ApiError(0, NO_REPLY));
    };
    request.send(file);
  });
}

export async function fetchSamplePhoto(side: PhotoSide): Promise<Blob> {
  return (await fetch(`/sandbox/id-photos/${side}`)).blob();
}
