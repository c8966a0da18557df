import { create } from "zustand";
import { deviceStorage } from "#shared/storage.ts";

export const LANGUAGE_KEY = "language";

/** The code that this device has chosen, which may no longer be published. */
export const useChosenLanguage = create(() => deviceStorage.read<string>(LANGUAGE_KEY) ?? "en");
