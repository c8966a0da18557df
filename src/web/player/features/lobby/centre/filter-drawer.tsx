import { Trans, useLingui } from "@lingui/react/macro";
import { type FormEvent, type ReactNode, useId, useState } from "react";
import type { Category } from "#maths/categories";
import { useFormat } from "#player/session/use-format.ts";
import { Button, ButtonLink } from "#player/ui/button.tsx";
import { Dialog } from "#player/ui/dialog.tsx";
import { TextField } from "#player/ui/field.tsx";
import { Form } from "#player/ui/layout.tsx";
import { Chips } from "#player/ui/tabs.tsx";
import { categoryNames, gameCentrePath } from "../categories.ts";
import { useCategories } from "../use-catalog.ts";
import styles from "./game-centre.module.css";
import { gameClassNames } from "./game-class-names.ts";
import { useManufacturers } from "./use-manufacturers.ts";
import { type Filters, includesShelf, MINIMUM_BETS, type View } from "./view.ts";

/** The classes whose games are in a category of their own. */
const OWN_CATEGORIES: Record<string, Category> = { TG: "PVP", BG: "BINGO" };

interface DrawerProps {
  view: View;
  onApply(filters: Filters): void;
  onClose(): void;
}

export function FilterDrawer({ view, onApply, onClose }: DrawerProps): ReactNode {
  const { t } = useLingui();
  const { money } = useFormat();
  const formId = useId();
  const [filters, setFilters] = useState(view.filters);
  const vendors = useManufacturers(view).map((vendor) => ({
    value: vendor.vendorCode,
    label: vendor.displayName,
  }));
  const classes = Object.entries(gameClassNames)
    .filter(([code]) => includesShelf(view, OWN_CATEGORIES[code] ?? view.category))
    .map(([value, name]) => ({
      value,
      label: t(name),
    }));
  const bets = MINIMUM_BETS.map((value) => ({ value, label: money(value) }));

  const bind = (name: keyof Filters): Pick<GroupProps, "value" | "onChange"> => ({
    value: filters[name] ?? "",
    onChange: (value) => setFilters({ ...filters, [name]: value }),
  });

  function apply(event: FormEvent): void {
    event.preventDefault();
    onApply({ ...filters, gameName: filters.gameName?.trim() });
    onClose();
  }

  const buttons = (
    <>
      <Button variant="quiet" onClick={() => setFilters({})}>
        <Trans>Reset</Trans>
      </Button>
      <Button type="submit" form={formId}>
        <Trans>Apply</Trans>
      </Button>
    </>
  );

  return (
    <Dialog title={t`Filter`} placement="right" onClose={onClose} footer={buttons}>
      <Form id={formId} onSubmit={apply}>
        <TextField
          label={t`Game name`}
          type="search"
          maxLength={100}
          value={filters.gameName ?? ""}
          onChange={(event) => setFilters({ ...filters, gameName: event.target.value })}
        />
        <Group label={t`Manufacturer`} options={vendors} {...bind("vassalage")} />
        <Group label={t`Classification`} options={classes} {...bind("gameClassify")} />
        {view.category === "RNG" && (
          <Group label={t`Minimum bet`} options={bets} {...bind("minBet")} />
        )}
        <OtherCategories view={view} onLeave={onClose} />
      </Form>
    </Dialog>
  );
}

interface GroupProps {
  label: string;
  options: { value: string; label: string }[];
  value: string;
  onChange(value: string): void;
}

function Group({ options, ...chips }: GroupProps): ReactNode {
  const { t } = useLingui();
  return (
    <div className={styles.group}>
      <h3>{chips.label}</h3>
      <Chips {...chips} options={[{ value: "", label: t`All` }, ...options]} />
    </div>
  );
}

function OtherCategories({ view, onLeave }: { view: View; onLeave(): void }): ReactNode {
  const { t } = useLingui();
  const others = useCategories().filter(
    (category) => category !== view.category && category !== "ELOTT",
  );
  return (
    <nav className={styles.group} aria-label={t`Other categories`}>
      <h3>
        <Trans>Other categories</Trans>
      </h3>
      <div className={styles.links}>
        {others.map((category) => (
          <ButtonLink
            key={category}
            href={category === "LOTT" ? "/m/lottery" : gameCentrePath(category)}
            variant="outline"
            size="small"
            replace
            onClick={onLeave}
          >
            {t(categoryNames[category])}
          </ButtonLink>
        ))}
      </div>
    </nav>
  );
}
