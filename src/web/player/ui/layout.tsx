import type { ComponentProps, ReactNode } from "react";
import { classNames } from "#shared/class-names.ts";
import styles from "./layout.module.css";

/** A page's padded column. */
export function Page({ className, ...rest }: ComponentProps<"div">): ReactNode {
  return <div className={classNames(styles.page, className)} {...rest} />;
}

/** Children one under another, evenly spaced. */
export function Stack({ className, ...rest }: ComponentProps<"div">): ReactNode {
  return <div className={classNames(styles.stack, className)} {...rest} />;
}

export function Form({ className, ...rest }: ComponentProps<"form">): ReactNode {
  return <form noValidate className={classNames(styles.stack, className)} {...rest} />;
}

interface CardProps extends Omit<ComponentProps<"section">, "title"> {
  title?: ReactNode;
  /** The violet, gold-rimmed look for the one thing on a page that matters most. */
  featured?: boolean;
}

export function Card({ title, featured, className, children, ...rest }: CardProps): ReactNode {
  return (
    <section className={classNames(styles.card, featured && styles.featured, className)} {...rest}>
      {title && <h2 className={styles.cardTitle}>{title}</h2>}
      {children}
    </section>
  );
}

export function Callout({ icon, children }: { icon: ReactNode; children: ReactNode }): ReactNode {
  return (
    <div className={styles.callout}>
      {icon}
      <div>{children}</div>
    </div>
  );
}

/** Labelled values, such as the facts of a round or a payment. */
export function Facts({ children }: { children: ReactNode }): ReactNode {
  return <dl className={styles.facts}>{children}</dl>;
}

export function Fact({ label, children }: { label: ReactNode; children: ReactNode }): ReactNode {
  return (
    <div className={styles.fact}>
      <dt>{label}</dt>
      <dd>{children}</dd>
    </div>
  );
}

export function Tag({
  tone,
  children,
}: {
  tone?: "positive" | "negative" | "accent";
  children: ReactNode;
}): ReactNode {
  return <span className={classNames(styles.tag, tone && styles[tone])}>{children}</span>;
}
