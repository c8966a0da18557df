import { Trans, useLingui } from "@lingui/react/macro";
import type { UseInfiniteQueryResult, UseQueryResult } from "@tanstack/react-query";
import { CloudOff } from "lucide-react";
import type { ReactNode } from "react";
import { classNames } from "#shared/class-names.ts";
import { errorMessage } from "#shared/i18n.ts";
import { Button } from "./button.tsx";
import { Spinner } from "./spinner.tsx";
import styles from "./states.module.css";

interface EmptyStateProps {
  icon: ReactNode;
  title: ReactNode;
  children?: ReactNode;
  action?: ReactNode;
}

/** A medallion with a title: for an empty list, and for the result of an action. */
export function EmptyState({ icon, title, children, action }: EmptyStateProps): ReactNode {
  return (
    <div className={styles.empty}>
      <span className={styles.medallion}>{icon}</span>
      <h2>{title}</h2>
      {children && <p>{children}</p>}
      {action}
    </div>
  );
}

export function Failed({ error, onRetry }: { error: unknown; onRetry(): void }): ReactNode {
  const retry = (
    <Button variant="outline" onClick={onRetry}>
      <Trans>Retry</Trans>
    </Button>
  );
  return (
    <EmptyState icon={<CloudOff />} title={<Trans>This could not be loaded</Trans>} action={retry}>
      {errorMessage(error)}
    </EmptyState>
  );
}

export function Loading(): ReactNode {
  const { t } = useLingui();
  return (
    <div className={styles.loading} role="progressbar" aria-label={t`Loading`}>
      <Spinner size={32} />
    </div>
  );
}

/** Holds the space of what is loading. */
export function Skeleton({
  height,
  className,
}: {
  height?: number;
  className?: string;
}): ReactNode {
  return (
    <div className={classNames(styles.skeleton, className)} style={{ height }} data-skeleton />
  );
}

interface LoadedProps<Data> {
  query: UseQueryResult<Data> | UseInfiniteQueryResult<Data>;
  skeleton?: ReactNode;
  children(data: Data): ReactNode;
}

/** Shows a query's data, its skeleton while it loads, or why it failed. */
export function Loaded<Data>({
  query,
  skeleton = <Skeleton height={220} />,
  children,
}: LoadedProps<Data>): ReactNode {
  if (query.data !== undefined) return children(query.data);
  return query.error ? <Failed error={query.error} onRetry={() => query.refetch()} /> : skeleton;
}
