import type { FastifyInstance } from "fastify";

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
  server.addHook("onSend", async (request, reply) => {
    const policy = reply.getHeader("content-security-policy");
    if (typeof policy !== "string" || !request.url.startsWith("/m/")) return;
    const directives = policy.split(/; */);
    for (const [name, sources] of Object.entries(additions)) {
      const place = directives.findIndex((directive) => directive.startsWith(`${name} `));
      if (place === -1) directives.push(`${name} 'self' ${sources}`);
      else directives[place] += ` ${sources}`;
    }
    reply.header("content-security-policy", directives.join("; "));
    reply.header("cross-origin-opener-policy", "same-origin-allow-popups");
  });
}
