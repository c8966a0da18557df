import { create } from "zustand";
import { errorMessage } from "#shared/i18n.ts";

export interface Toast {
  kind: "info" | "success" | "error" | "loading";
  text: string;
}

const NOTICE = 1_500;
const SHORT = 3_000;
const LONG = 8_000;
const LOADING = 9_999;
const LONG_TEXT = 70;

export const useToast = create<{ current?: Toast }>(() => ({}));

/** Shows a toast in place of the last, and gives the function that hides it early. */
function show(kind: Toast["kind"], text: string, milliseconds: number): () => void {
  const shown = { kind, text };
  const hide = (): void => {
    if (useToast.getState().current === shown) useToast.setState({ current: undefined });
  };
  useToast.setState({ current: shown });
  setTimeout(hide, milliseconds);
  return hide;
}

export const toast = {
  SAVED: 1_000,
  SHORT,
  info: (text: string, milliseconds = NOTICE) => show("info", text, milliseconds),
  success: (text: string, milliseconds = NOTICE) => show("success", text, milliseconds),
  loading: (text: string) => show("loading", text, LOADING),
  /** Takes a sentence, or whatever a failed call threw. */
  error(cause: unknown): void {
    const text = typeof cause === "string" ? cause : errorMessage(cause);
    show("error", text, text.length > LONG_TEXT ? LONG : SHORT);
  },
};
