import { useLingui } from "@lingui/react/macro";
import { Search, SlidersHorizontal } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { useLocation, useSearchParams } from "wouter";
import { useSession } from "#player/session/session-store.ts";
import { IconButton } from "#player/ui/button.tsx";
import { lazyPart, Slot } from "#player/ui/feature.tsx";
import { Page } from "#player/ui/layout.tsx";
import { OnDemand } from "#player/ui/on-demand.tsx";
import { usePageTitle } from "#player/ui/page-title.ts";
import { Tabs } from "#player/ui/tabs.tsx";
import { toast } from "#player/ui/toast-store.ts";
import { useHydrated } from "#player/ui/use-hydrated.ts";
import { categoryNames } from "../categories.ts";
import { FilterChips } from "./filter-chips.tsx";
import styles from "./game-centre.module.css";
import { GameList } from "./game-list.tsx";
import { SearchBox } from "./search-box.tsx";
import { isPersonal } from "./use-game-list.ts";
import { type Filters, readView, type Tab, type View, writeView } from "./view.ts";

const FilterDrawer = lazyPart(() => import("./filter-drawer.tsx"), "FilterDrawer");
const LOGIN_MESSAGE_TIME = 2_000;

export function GameCentrePage(): ReactNode {
  const { t } = useLingui();
  const [path] = useLocation();
  const [query, setQuery] = useSearchParams();
  const isVisitor = useSession() === null;
  const [isFiltering, setFiltering] = useState(false);
  const [wantsSearch, setWantsSearch] = useState(false);
  const asked = readView(path, query);
  const view: View = isVisitor && isPersonal(asked.tab) ? { ...asked, tab: "all" } : asked;
  const isSearching = wantsSearch || query.has("gameName");
  const askToLogIn = useLoginMessage(view.tab !== asked.tab);
  const isGeneral = path === "/m/gameCenter" && view.category === "RNG";
  usePageTitle(isGeneral ? undefined : t(categoryNames[view.category]));

  function show(tab: Tab, filters: Filters): void {
    setQuery(writeView(path, { ...view, tab, filters }), { replace: true });
    scrollTo(0, 0);
  }

  function chooseTab(tab: Tab): void {
    if (isVisitor && isPersonal(tab)) {
      askToLogIn();
      return;
    }
    setWantsSearch(false);
    show(tab, {});
  }

  function search(gameName: string): void {
    setWantsSearch(true);
    show("all", { ...view.filters, gameName });
  }

  function toggleSearch(): void {
    setWantsSearch(!isSearching);
    if (isSearching) show(view.tab, { ...view.filters, gameName: "" });
  }

  const tabs = [
    { value: "all", label: t`All` },
    { value: "hot", label: t`Hot` },
    { value: "recent", label: t`Recent` },
    { value: "fav", label: t`Favourites` },
  ] satisfies { value: Tab; label: string }[];

  return (
    <Page className={styles.page}>
      <div className={styles.toolbar}>
        <Tabs label={t`Games to show`} options={tabs} value={view.tab} onChange={chooseTab} />
        <IconButton label={t`Search games`} aria-expanded={isSearching} onClick={toggleSearch}>
          <Search size={20} />
        </IconButton>
        <IconButton label={t`Filter`} aria-haspopup="dialog" onClick={() => setFiltering(true)}>
          <SlidersHorizontal size={20} />
        </IconButton>
      </div>
      {isSearching && <SearchBox searched={view.filters.gameName ?? ""} onSearch={search} />}
      <FilterChips view={view} onChange={(filters) => show("all", filters)} />
      {view.category === "LIVE" && <Slot name="live-category" />}
      <GameList view={view} onClearFilters={() => chooseTab("all")} />
      <OnDemand>
        {isFiltering && (
          <FilterDrawer
            view={view}
            onApply={(filters) => show("all", filters)}
            onClose={() => setFiltering(false)}
          />
        )}
      </OnDemand>
    </Page>
  );
}

/** Tells a visitor that a tab needs a login: when asked to, and when the URL names such a tab. */
function useLoginMessage(isRefusedByUrl: boolean): () => void {
  const { t } = useLingui();
  const message = t`You are not logged in, please login first`;
  const isDue = useHydrated() && isRefusedByUrl;
  useEffect(() => {
    if (isDue) toast.info(message, LOGIN_MESSAGE_TIME);
  }, [isDue, message]);
  return () => void toast.info(message, LOGIN_MESSAGE_TIME);
}
