import { createHash } from "node:crypto";
import type { FastifyInstance } from "fastify";

type Directives = Record<string, string[]>;

const INLINE_SCRIPT = /<script(?![^>]*\b(?:src=|type="application\/))[^>]*>([\s\S]*?)<\/script>/g;

/**
 * The Content-Security-Policy of a page. It allows the inline scripts of the page's template,
 * by their hashes, so pass the template before any data is put into it.
 */
export function pagePolicy(template: string, additions: Directives = {}): string {
  const hashes = [...template.matchAll(INLINE_SCRIPT)].map(
    ([, script = ""]) => `'sha256-${createHash("sha256").update(script).digest("base64")}'`,
  );
  const directives: Directives = {
    "default-src": ["'self'"],
    "script-src": ["'self'", ...hashes],
    "style-src": ["'self'", "'unsafe-inline'"],
    "img-src": ["'self'", "data:", "blob:", "https:"],
    "object-src": ["'none'"],
    "base-uri": ["'none'"],
    "form-action": ["'self'"],
    "frame-ancestors": ["'self'"],
  };
  for (const [name, sources] of Object.entries(additions)) {
    directives[name] = [...(directives[name] ?? ["'self'"]), ...sources];
  }
  return Object.entries(directives)
    .map(([name, sources]) => `${name} ${sources.join(" ")}`)
    .join("; ");
}

/** Adds sources to the policy of every player page, since a visit may begin on any of them. */
export function widenPlayerPages(
  server: FastifyInstance,
  additions: Record<string, string>,
  headers: Record<string, string> = {},
): void {
  server.addHook("onSend", async (request, reply) => {
    const policy = reply.getHeader("content-security-policy");
    if (typeof policy !== "string" || !/^\/(m|sandbox)\//.test(request.url)) return;
    const directives = policy.split(/; */);
    for (const [name, sources] of Object.entries(additions)) {
      const place = directives.findIndex((directive) => directive.startsWith(`${name} `));
      if (place === -1) directives.push(`${name} 'self' ${sources}`);
      else directives[place] += ` ${sources}`;
    }
    reply.headers({ ...headers, "content-security-policy": directives.join("; ") });
  });
}
