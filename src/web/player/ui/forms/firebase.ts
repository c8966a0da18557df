import { getApps, initializeApp } from "@firebase/app";
import {
  type Auth,
  browserPopupRedirectResolver,
  FacebookAuthProvider,
  GoogleAuthProvider,
  initializeAuth,
  inMemoryPersistence,
  PhoneAuthProvider,
  RecaptchaVerifier,
  signInWithCredential,
  signInWithPopup,
} from "@firebase/auth";
import type { OutsideServices } from "#contract/site-settings";
import { i18n } from "#shared/i18n.ts";

type FirebaseConfig = NonNullable<OutsideServices["firebase"]>;

/** Firebase only vouches for a sign-in. The session is ours, so nothing of Firebase's is stored. */
export function openAuth(config: FirebaseConfig): Auth {
  const app = getApps()[0] ?? initializeApp(config);
  return initializeAuth(app, {
    persistence: inMemoryPersistence,
    popupRedirectResolver: browserPopupRedirectResolver,
  });
}

export async function signInWith(
  config: FirebaseConfig,
  provider: "google" | "facebook",
): Promise<string> {
  const source = provider === "google" ? new GoogleAuthProvider() : new FacebookAuthProvider();
  return (await signInWithPopup(openAuth(config), source)).user.getIdToken();
}

/** Gives the id that the code must be confirmed with. */
export async function sendPhoneCode(config: FirebaseConfig, number: string): Promise<string> {
  const auth = openAuth(config);
  // Firebase words the SMS itself.
  auth.languageCode = i18n.locale;
  const holder = document.body.appendChild(document.createElement("div"));
  const verifier = new RecaptchaVerifier(auth, holder, { size: "invisible" });
  const restoreDialogs = lowerDialogs();
  try {
    return await new PhoneAuthProvider(auth).verifyPhoneNumber(number, verifier);
  } finally {
    verifier.clear();
    holder.remove();
    restoreDialogs();
  }
}

/** reCAPTCHA opens its challenge in the body, which a modal dialog covers and makes inert. */
function lowerDialogs(): () => void {
  const dialogs = [...document.querySelectorAll<HTMLDialogElement>("dialog[open]")];
  for (const dialog of dialogs) {
    dialog.close();
    dialog.show();
  }
  return () => {
    for (const dialog of dialogs.filter(({ open }) => open)) {
      dialog.close();
      dialog.showModal();
    }
  };
}

export async function confirmPhoneCode(
  config: FirebaseConfig,
  verificationId: string,
  code: string,
): Promise<string> {
  const credential = PhoneAuthProvider.credential(verificationId, code.replace(/\D/g, ""));
  return (await signInWithCredential(openAuth(config), credential)).user.getIdToken();
}
