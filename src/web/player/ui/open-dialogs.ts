import { create } from "zustand";

/** The open dialogs, topmost last. A modal dialog covers the whole page, so toasts show inside it. */
export const useOpenDialogs = create<string[]>(() => []);
