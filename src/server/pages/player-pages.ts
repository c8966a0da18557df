import { readFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import { brotliCompressSync, constants } from "node:zlib";
import type { FastifyInstance, FastifyRequest } from "fastify";
import type { PageRenderer } from "#contract/pages";
import { SITE_CHANGED } from "#modules/site";
import { SECOND } from "#platform/clock";
import { type RawReply, siteUrlOf } from "#platform/http/call";
import { pagePolicy } from "#platform/http/page-policy";
import { packagePath } from "#platform/package-files";
import type { Platform } from "#platform/platform";

interface BuiltSite {
  renderer: PageRenderer;
  template: string;
  policy: string;
}

interface Page {
  html: string;
  brotli: Buffer;
}

// Short, because content also changes by its schedule, which sends no signal.
const PAGE_LIFETIME = 30 * SECOND;
const MOST_CACHED_PAGES = 200;

/** Renders pages as a visitor sees them, and keeps them until the site changes. */
export function createPlayerPages(
  server: FastifyInstance,
  { config, clock, signals }: Platform,
): { serve(request: FastifyRequest): Promise<RawReply | undefined> } {
  const cache = new Map<string, { page: Promise<Page>; expiresAt: number }>();
  let built: Promise<BuiltSite> | undefined;
  signals.on(SITE_CHANGED, () => cache.clear());

  async function render(
    { renderer, template }: BuiltSite,
    path: string,
    siteUrl: string,
  ): Promise<Page> {
    const fetchJson = async (url: string): Promise<unknown> => (await server.inject(url)).json();
    const { head, body } = await renderer.render(path, siteUrl, fetchJson);
    const html = template.replace("<!--head-->", () => head).replace("<!--body-->", () => body);
    const params = { [constants.BROTLI_PARAM_QUALITY]: 6 };
    return { html, brotli: brotliCompressSync(html, { params }) };
  }

  function cachedPage(site: BuiltSite, path: string, siteUrl: string): Promise<Page> {
    const key = siteUrl + path;
    const now = clock.now().getTime();
    const cached = cache.get(key);
    if (cached && cached.expiresAt > now) return cached.page;

    if (cache.size >= MOST_CACHED_PAGES) cache.clear();
    const page = render(site, path, siteUrl);
    cache.set(key, { page, expiresAt: now + PAGE_LIFETIME });
    page.catch(() => cache.delete(key));
    return page;
  }

  return {
    async serve(request) {
      built ??= loadBuiltSite();
      const site = await built;
      const [path = ""] = request.url.split("?");
      if (site.renderer.classify(path) === "unknown") return undefined;

      const { html, brotli } = await cachedPage(site, path, siteUrlOf(config, request));
      const type = "text/html; charset=utf-8";
      const headers = {
        "cache-control": "no-cache",
        "content-security-policy": site.policy,
        vary: "accept-encoding",
      };
      const takesBrotli = /\bbr\b/.test(String(request.headers["accept-encoding"]));
      if (!takesBrotli) return { body: html, type, headers };
      return { body: brotli, type, headers: { ...headers, "content-encoding": "br" } };
    },
  };
}

async function loadBuiltSite(): Promise<BuiltSite> {
  const template = await readFile(packagePath("dist/render/player.html"), "utf8");
  const rendererUrl = pathToFileURL(packagePath("dist/render/render.js")).href;
  const { renderer } = await import(/* @vite-ignore */ rendererUrl);
  return { renderer, template, policy: pagePolicy(template) };
}
