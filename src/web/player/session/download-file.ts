import { saveFile } from "#shared/save-file.ts";
import { useChosenLanguage } from "./chosen-language.ts";
import { currentSession } from "./session-store.ts";

export function downloadFile(url: string, name: string): Promise<void> {
  return saveFile(url, name, {
    authorization: `Bearer ${currentSession()?.token}`,
    language: useChosenLanguage.getState(),
  });
}
