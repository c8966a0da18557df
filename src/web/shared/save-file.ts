import { ApiError, noReply } from "./api-error.ts";

// Safari reads the file only after its own prompt is answered.
const KEEP_FILE_FOR = 60_000;

function giveUp(): never {
  throw noReply();
}

/** A plain link could carry no token and show no refusal, so the file is fetched and handed over. */
export async function saveFile(url: string, name?: string, headers?: HeadersInit): Promise<void> {
  const response = await fetch(url, { headers }).catch(giveUp);
  if (!response.ok) throw new ApiError(response.status, await response.json().catch(giveUp));
  const givenName = response.headers.get("content-disposition")?.split('"')[1];
  saveBlob(await response.blob().catch(giveUp), name ?? givenName ?? "");
}

export function saveBlob(blob: Blob, name: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(blob);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_FILE_FOR);
}
