import { saveFile } from "#shared/save-file.ts";
import { currentSession } from "./session-store.ts";

export function downloadFile(url: string, name: string): Promise<void> {
  return saveFile(url, name, { authorization: `Bearer ${currentSession()?.token}` });
}
