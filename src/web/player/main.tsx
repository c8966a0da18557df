import { surviveTranslation } from "./app/survive-translation.ts";
import { useChosenLanguage } from "./session/chosen-language.ts";
import "./app/polyfills.ts";
import { hydrate, type QueryClient } from "@tanstack/react-query";
import { startTransition } from "react";
import { createRoot, hydrateRoot } from "react-dom/client";
import { Router } from "wouter";
import { App } from "./app/app.tsx";
import { ClosedPage } from "./app/closed-part.ts";
import { findRoute } from "./app/features.ts";
import { createQueryClient } from "./app/query-client.ts";
import { rememberInvitationCode } from "./session/invitation-code.ts";
import { trackHistory } from "./session/navigation.ts";
import { currentSession, restoreSession } from "./session/session-store.ts";
import { restoreStatus, statusQuery } from "./session/use-status.ts";
import { watchSession } from "./session/watch-session.ts";

async function start(): Promise<void> {
  const queryClient = createQueryClient();
  const state = document.getElementById("state")?.textContent;
  if (state) hydrate(queryClient, JSON.parse(state));
  restoreStatus(queryClient);

  restoreSession();
  // The page came with what a visitor sees, in English.
  if (useChosenLanguage.getState() !== "en") void queryClient.invalidateQueries();
  if (currentSession()) void queryClient.invalidateQueries({ queryKey: ["site", "content"] });
  watchSession(queryClient);
  rememberInvitationCode(location.search);
  trackHistory();
  surviveTranslation();
  await loadFirstPage(queryClient);

  // The server renders one page for every query string, so hydration must start without it.
  const app = (
    <Router ssrSearch="">
      <App queryClient={queryClient} />
    </Router>
  );
  const root =
    document.getElementById("root") ?? document.body.appendChild(document.createElement("div"));
  // As a transition, hydration runs in slices that leave the page free to scroll.
  if (root.hasAttribute("data-rendered")) startTransition(() => void hydrateRoot(root, app));
  else createRoot(root).render(app);
}

async function loadFirstPage(queryClient: QueryClient): Promise<void> {
  // Nothing can be drawn without the status, so the splash stays until it comes.
  const { status } = await queryClient.ensureQueryData({ ...statusQuery, retry: true });
  const route = findRoute(location.pathname)?.route;
  const page = status === 0 || route?.alwaysOpen ? route?.page : ClosedPage;
  // A page that fails to load is reported where it is rendered.
  await page?.preload?.().catch(() => undefined);
}

if (!document.documentElement.hasAttribute("data-outdated")) void start();
