import type { ComponentProps, ReactNode } from "react";
import { classNames } from "#shared/class-names.ts";
import styles from "./button.module.css";
import { SiteLink } from "./site-link.tsx";
import { Spinner } from "./spinner.tsx";

interface Look {
  variant?: "primary" | "outline" | "quiet" | "danger";
  /** Small buttons still have a 44 px touch target. */
  size?: "small" | "large";
  wide?: boolean;
  className?: string;
}

function classOf({ variant = "primary", size, wide, className }: Look): string {
  return classNames(
    styles.button,
    styles[variant],
    size && styles[size],
    wide && styles.wide,
    className,
  );
}

type ButtonProps = Look &
  ComponentProps<"button"> & {
    /** Locks the button while its request is under way. */
    busy?: boolean;
  };

export function Button({
  variant,
  size,
  wide,
  className,
  busy,
  disabled,
  children,
  ...rest
}: ButtonProps): ReactNode {
  return (
    <button
      type="button"
      className={classOf({ variant, size, wide, className })}
      disabled={disabled || busy}
      aria-busy={busy}
      data-commits={!variant || variant === "primary" || variant === "danger" || undefined}
      {...rest}
    >
      {busy && <Spinner size={18} />}
      {children}
    </button>
  );
}

type LinkProps = ComponentProps<typeof SiteLink>;

export function ButtonLink({
  variant,
  size,
  wide,
  className,
  ...rest
}: Look & LinkProps): ReactNode {
  return <SiteLink className={classOf({ variant, size, wide, className })} {...rest} />;
}

export function IconButton({
  label,
  className,
  ...rest
}: { label: string } & ComponentProps<"button">): ReactNode {
  return (
    <button
      type="button"
      className={classNames(styles.icon, className)}
      aria-label={label}
      {...rest}
    />
  );
}

export function IconLink({ label, className, ...rest }: { label: string } & LinkProps): ReactNode {
  return <SiteLink className={classNames(styles.icon, className)} aria-label={label} {...rest} />;
}
