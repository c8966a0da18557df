import { readFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import { brotliCompressSync, constants } from "node:zlib";
import type { FastifyInstance, FastifyRequest } from "fastify";
import type { PageRenderer } from "#contract/pages";
import type { SystemStatus } from "#contract/system";
import {
  domainSettings,
  hasOpened,
  SITE_CHANGED,
  settingsOf,
  settingsStamp,
} from "#modules/base/settings";
import { systemStatusOf } from "#modules/doors/gates";
import { SECOND } from "#platform/clock";
import { type RawReply, siteUrlOf } from "#platform/http/call";
import { pagePolicy } from "#platform/http/page-policy";
import { takesBrotli } from "#platform/http/send-reply";
import { packagePath } from "#platform/package-files";
import type { Platform } from "#platform/platform";

interface BuiltSite {
  renderer: PageRenderer;
  template: string;
  policy: string;
}

interface Visitor {
  status: SystemStatus;
  cookie: string;
}

interface Page {
  html: string;
  brotli: Buffer;
}

// Short, because content also changes by its schedule, which sends no signal.
const PAGE_LIFETIME = 30 * SECOND;
const MOST_CACHED_PAGES = 200;

/** Renders pages as any visitor with one system status sees them, and keeps them until the site changes. */
export function createPlayerPages(
  server: FastifyInstance,
  platform: Platform,
): { serve(request: FastifyRequest): Promise<RawReply | undefined> } {
  const { config, clock, signals } = platform;
  const cache = new Map<string, { page: Promise<Page>; expiresAt: number }>();
  let built: Promise<BuiltSite> | undefined;
  signals.on(SITE_CHANGED, () => cache.clear());

  async function render(
    { renderer, template }: BuiltSite,
    path: string,
    siteUrl: string,
    visitor: Visitor,
  ): Promise<Page> {
    const fetchJson = (url: string): Promise<unknown> => askAsAnyVisitor(server, url, visitor);
    const { head, body } = await renderer.render(path, siteUrl, fetchJson);
    const html = template.replace("<!--head-->", () => head).replace("<!--body-->", () => body);
    const params = { [constants.BROTLI_PARAM_QUALITY]: 6 };
    return { html, brotli: brotliCompressSync(html, { params }) };
  }

  function cachedPage(
    site: BuiltSite,
    path: string,
    siteUrl: string,
    visitor: Visitor,
  ): Promise<Page> {
    // A signal may clear the cache before this process has read the new settings.
    const key = `${settingsStamp(platform)} ${visitor.status} ${siteUrl}${path}`;
    const now = clock.now().getTime();
    const cached = cache.get(key);
    if (cached && cached.expiresAt > now) return cached.page;

    if (cache.size >= MOST_CACHED_PAGES) cache.clear();
    const page = render(site, path, siteUrl, visitor);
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

      const { mainDomain, domains } = settingsOf(platform, domainSettings);
      const siteUrl = mainDomain ?? siteUrlOf(config, request);
      const status = await systemStatusOf(platform, request);
      const { html, brotli } = await cachedPage(site, path, siteUrl, {
        status,
        // Only those with a pass get another status than 1 before the site opens.
        cookie: hasOpened(platform) || status === 1 ? "" : (request.headers.cookie ?? ""),
      });
      // Only the speed test may call other domains.
      const policy =
        path === "/speed.html"
          ? pagePolicy(site.template, { "connect-src": domains })
          : site.policy;
      const type = "text/html; charset=utf-8";
      const headers = {
        "cache-control": "no-cache",
        "content-security-policy": policy,
        vary: "accept-encoding",
      };
      if (!takesBrotli(request)) return { body: html, type, headers };
      return { body: brotli, type, headers: { ...headers, "content-encoding": "br" } };
    },
  };
}

/** A page is shared by many visitors, so the status that comes with it names no address. */
async function askAsAnyVisitor(
  server: FastifyInstance,
  url: string,
  { status, cookie }: Visitor,
): Promise<unknown> {
  const reply = (await server.inject({ url, headers: { cookie } })).json();
  if (url !== "/wps/system/status" || !reply.success) return reply;
  const shared = { status, regionRestriction: status === 2, location: { ip: "" } };
  return { ...reply, value: { ...reply.value, ...shared } };
}

async function loadBuiltSite(): Promise<BuiltSite> {
  const template = await readFile(packagePath("dist/render/player.html"), "utf8");
  const rendererUrl = pathToFileURL(packagePath("dist/render/render.js")).href;
  const { renderer } = await import(/* @vite-ignore */ rendererUrl);
  return { renderer, template, policy: pagePolicy(template) };
}
