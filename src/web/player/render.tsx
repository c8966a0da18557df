import { dehydrate, type QueryClient } from "@tanstack/react-query";
import { renderToStaticMarkup, renderToString } from "react-dom/server";
import { Router } from "wouter";
import type { FetchJson, PageRenderer } from "#contract/pages";
import { answerFromServer } from "#shared/api.ts";
import { App } from "./app/app.tsx";
import { findRoute } from "./app/features.ts";
import { PageHead } from "./app/page-head.tsx";
import { createQueryClient } from "./app/query-client.ts";
import { Splash } from "./app/splash.tsx";
import { UpgradeNotice } from "./app/upgrade-notice.tsx";
import { OUT_OF_DATE, statusQuery } from "./session/use-status.ts";

/** The service worker keeps this page, and opens it in place of any other while offline. */
const OFFLINE_SHELL = "/m/offline";

function classify(path: string): ReturnType<PageRenderer["classify"]> {
  if (path === OFFLINE_SHELL) return "shell";
  const route = findRoute(path)?.route;
  if (!route) return "unknown";
  return route.prefetch ? "rendered" : "shell";
}

async function renderPage(
  path: string,
  siteUrl: string,
  fetchJson: FetchJson,
): ReturnType<PageRenderer["render"]> {
  answerFromServer(fetchJson);
  const queryClient = createQueryClient();
  const status = await queryClient.fetchQuery(statusQuery);
  const route = findRoute(path)?.route;
  const prefetch = status.status === 0 ? route?.prefetch : undefined;
  if (prefetch) await Promise.all([prefetch(queryClient, path), route?.page.preload?.()]);

  const head = renderToStaticMarkup(
    <PageHead route={route} path={path} siteUrl={siteUrl} status={status} />,
  );
  const root = prefetch
    ? `<div id="root" data-rendered>${renderApp(path, queryClient)}</div>`
    : `<div id="root">${renderToStaticMarkup(<Splash brand={status.info.brand} />)}</div>`;
  // The offline shell is kept for long, so its status gives way to the one on the device.
  if (path === OFFLINE_SHELL) queryClient.setQueryData(statusQuery.queryKey, status, OUT_OF_DATE);
  const state = JSON.stringify(dehydrate(queryClient)).replaceAll("<", "\\u003c");
  queryClient.clear();
  const notice = renderToStaticMarkup(<UpgradeNotice />);
  return {
    head,
    body: `${notice}${root}<script id="state" type="application/json">${state}</script>`,
  };
}

function renderApp(path: string, queryClient: QueryClient): string {
  return renderToString(
    <Router ssrPath={path}>
      <App queryClient={queryClient} />
    </Router>,
  );
}

let lastRender: Promise<unknown> = Promise.resolve();

export const renderer: PageRenderer = {
  classify,
  // One at a time, because the API client's way to the server is a module-level setting.
  render(...request) {
    const page = lastRender.then(() => renderPage(...request));
    lastRender = page.catch(() => undefined);
    return page;
  },
};
