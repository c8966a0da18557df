import type { FastifyInstance } from "fastify";
import { widenPlayerPages } from "#platform/http/page-policy";

const GOOGLE_SCRIPTS = "https://apis.google.com https://www.google.com https://www.gstatic.com";
const GOOGLE_APIS =
  "https://identitytoolkit.googleapis.com https://securetoken.googleapis.com https://www.google.com";

/** Lets the player's pages open Firebase's sign-in pop-up and its reCAPTCHA. */
export function allowFirebaseInPages(server: FastifyInstance, authDomain: string): void {
  const additions = {
    "script-src": GOOGLE_SCRIPTS,
    "connect-src": GOOGLE_APIS,
    "frame-src": `https://${authDomain} https://www.google.com`,
  };
  widenPlayerPages(server, additions, { "cross-origin-opener-policy": "same-origin-allow-popups" });
}
