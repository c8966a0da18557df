import { ApiError, noReply } from "#shared/api-error.ts";
import { currentSession } from "./session-store.ts";

// Safari reads the file only after its own prompt is answered.
const KEEP_FILE_FOR = 60_000;

function giveUp(): never {
  throw noReply();
}

/** A plain link cannot carry the token's header, so the file is fetched and then handed over. */
export async function downloadFile(url: string, name: string): Promise<void> {
  const headers = { authorization: `Bearer ${currentSession()?.token}` };
  const response = await fetch(url, { headers }).catch(giveUp);
  if (!response.ok) throw new ApiError(response.status, await response.json().catch(giveUp));

  const link = document.createElement("a");
  link.href = URL.createObjectURL(await response.blob().catch(giveUp));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_FILE_FOR);
}
