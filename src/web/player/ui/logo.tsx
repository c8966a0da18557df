import { Scale } from "lucide-react";
import type { ReactNode } from "react";
import { classNames } from "#shared/class-names.ts";
import { type Brand, isLongName } from "#shared/theme.ts";
import styles from "./logo.module.css";

export function Logo({ brand, large }: { brand: Brand; large?: boolean }): ReactNode {
  return (
    <span
      className={classNames(styles.logo, large && styles.large)}
      data-long={isLongName(brand.name) || undefined}
      translate="no"
    >
      {brand.logoUrl ? (
        <img src={brand.logoUrl} alt={brand.name} />
      ) : (
        <>
          <Scale strokeWidth={2.3} />
          <span>{brand.name}</span>
        </>
      )}
    </span>
  );
}
