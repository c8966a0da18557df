import { create } from "zustand";

/** A social sign-in that has no account yet, and waits for the age and terms form. */
export const useSocialApplicant = create<{ idToken?: string }>(() => ({}));
