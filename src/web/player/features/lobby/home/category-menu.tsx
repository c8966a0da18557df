import { Trans, useLingui } from "@lingui/react/macro";
import { useQueryClient } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { navigate } from "wouter/use-browser-location";
import type { MenuCategory } from "#maths/categories";
import { admit } from "#player/session/admission.ts";
import { HOME } from "#player/session/navigation.ts";
import { SiteLink } from "#player/ui/site-link.tsx";
import { categoryNames } from "../categories.ts";
import { shelfQuery } from "../use-catalog.ts";
import { useLaunch } from "../use-launch.ts";
import styles from "./lobby.module.css";

interface MenuProps {
  categories: MenuCategory[];
  current: MenuCategory;
  onChoose(category: MenuCategory): void;
}

export function CategoryMenu({ categories, current, onChoose }: MenuProps): ReactNode {
  const { t } = useLingui();
  const queryClient = useQueryClient();
  const launch = useLaunch();

  /** Two categories open a lobby at once. Without a cockfight vendor, the shelf says so. */
  async function choose(category: MenuCategory): Promise<void> {
    if (category !== "ELOTT" && category !== "COCKFIGHT") return onChoose(category);
    const path =
      category === "ELOTT" ? "/m/lottery?vassalage=ELOTT" : `${HOME}?category=${category}`;
    if (!admit("member", path)) return;
    if (category === "ELOTT") return navigate(path);
    const [game] = await queryClient.fetchQuery(shelfQuery(category)).catch(() => []);
    if (game) launch(game.gameId);
    else onChoose(category);
  }

  return (
    <nav className={styles.menu} aria-label={t`Game categories`}>
      {categories.map((category) => (
        <button
          key={category}
          type="button"
          aria-pressed={category === current}
          onClick={() => choose(category)}
        >
          <CategoryIcon code={category} />
          <span>{t(categoryNames[category])}</span>
        </button>
      ))}
      <SiteLink href="/m/activity">
        <CategoryIcon code="PROMO" />
        <span>
          <Trans>Promo</Trans>
        </span>
      </SiteLink>
    </nav>
  );
}

function CategoryIcon({ code }: { code: string }): ReactNode {
  return <img src={`/art/categories/${code}.webp`} alt="" width={28} height={28} loading="lazy" />;
}
