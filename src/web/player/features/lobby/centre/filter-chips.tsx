import { useLingui } from "@lingui/react/macro";
import { X } from "lucide-react";
import type { ReactNode } from "react";
import { useFormat } from "#player/session/use-format.ts";
import styles from "./game-centre.module.css";
import { gameClassNames } from "./game-class-names.ts";
import { useManufacturers } from "./use-manufacturers.ts";
import { FILTER_NAMES, type Filters, type View } from "./view.ts";

export function FilterChips({
  view,
  onChange,
}: {
  view: View;
  onChange(filters: Filters): void;
}): ReactNode {
  const { t } = useLingui();
  const { money } = useFormat();
  const { gameName, vassalage, gameClassify = "", minBet } = view.filters;
  const vendor = useManufacturers(view).find(({ vendorCode }) => vendorCode === vassalage);
  const gameClass = gameClassNames[gameClassify];
  const amount = minBet && money(minBet);
  const labels: Filters = {
    gameName: gameName && `“${gameName}”`,
    vassalage: vendor?.displayName ?? vassalage,
    gameClassify: gameClass?.id ? t(gameClass) : gameClassify,
    minBet: amount && t`From ${amount} or less`,
  };
  const active = FILTER_NAMES.filter((name) => labels[name]);
  if (active.length === 0) return null;

  return (
    <ul className={styles.chips} aria-label={t`Filters in use`}>
      {active.map((name) => {
        const filter = labels[name] ?? "";
        return (
          <li key={name}>
            <button
              type="button"
              aria-label={t`Clear ${filter}`}
              onClick={() => onChange({ ...view.filters, [name]: "" })}
            >
              <span>{filter}</span>
              <X size={16} />
            </button>
          </li>
        );
      })}
    </ul>
  );
}
