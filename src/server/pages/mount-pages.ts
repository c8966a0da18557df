import { existsSync } from "node:fs";
import { sep } from "node:path";
import fastifyStatic from "@fastify/static";
import type { FastifyInstance, FastifyRequest } from "fastify";
import {
  openAdminHome,
  openAdminPage,
  openPlayerPage,
  openSandboxPage,
  openSpeedPage,
} from "#contract/pages";
import type { RawReply } from "#platform/http/call";
import { refuse } from "#platform/http/refusals";
import type { Router } from "#platform/http/router";
import { sendRefusal } from "#platform/http/send-refusal";
import { packagePath } from "#platform/package-files";
import type { Platform } from "#platform/platform";
import type { Refusal } from "#platform/refusal";
import { serveAdminPage } from "./admin-page.ts";
import { createPlayerPages } from "./player-pages.ts";

const NOT_PAGES =
  /^\/(wps|lgw|vendors|sandbox|admin\/api|assets|art|icons|uploads)(\/|$)|\.(?!html?$)\w+$/;

export async function mountPages(
  server: FastifyInstance,
  router: Router,
  platform: Platform,
): Promise<void> {
  const { mode } = platform.config;
  const pages = createPlayerPages(server, platform);
  const servePage = async (request: FastifyRequest): Promise<RawReply | Refusal> =>
    (await pages.serve(request)) ?? answerMiss(request);

  await serveAssets(server);
  router.raw(openPlayerPage, ({ request }) => servePage(request));
  router.raw(openSpeedPage, ({ request }) => servePage(request));
  router.raw(openAdminHome, serveAdminPage);
  router.raw(openAdminPage, ({ request }) =>
    homeUrlFor(request) ? serveAdminPage() : refuse("not_found"),
  );
  if (mode === "demo") router.raw(openSandboxPage, ({ request }) => servePage(request));

  server.setNotFoundHandler((request, reply) => {
    const home = homeUrlFor(request);
    return home ? reply.redirect(home) : sendRefusal(platform, reply, refuse("not_found"));
  });
}

function answerMiss(request: FastifyRequest): RawReply | Refusal {
  const location = homeUrlFor(request);
  return location ? { status: 302, headers: { location } } : refuse("not_found");
}

/** An unknown page leads home, with its query, which may hold an invitation code. */
function homeUrlFor({ method, url }: FastifyRequest): string | undefined {
  const { pathname, search } = new URL(`http://site${url.startsWith("/") ? url : "/"}`);
  const isPage = (method === "GET" || method === "HEAD") && !NOT_PAGES.test(pathname);
  return isPage ? `/m/home${search}` : undefined;
}

async function serveAssets(server: FastifyInstance): Promise<void> {
  const root = packagePath("dist/web");
  // In development, Vite serves the assets and nothing is built.
  if (!existsSync(root)) return;
  await server.register(fastifyStatic, {
    root,
    wildcard: false,
    index: false,
    preCompressed: true,
    cacheControl: false,
    globIgnore: ["**/*.br", "**/*.gz"],
    setHeaders(reply, path) {
      reply.header("cache-control", cacheRuleFor(path.slice(root.length)));
      // A service worker takes its policy from its own reply, and must be able to fetch.
      reply.header("content-security-policy", "default-src 'self'");
    },
  });
}

function cacheRuleFor(path: string): string {
  const [, folder] = path.split(sep);
  if (folder === "assets") return "public, max-age=31536000, immutable";
  return folder === "art" || folder === "icons" ? "public, max-age=86400" : "no-cache";
}
