import type { MessageDescriptor } from "@lingui/core";
import { useLingui } from "@lingui/react/macro";
import type { ReactNode } from "react";
import { useFormat } from "#player/session/use-format.ts";
import { Tag } from "#player/ui/layout.tsx";
import { List, Row } from "#player/ui/list.tsx";
import styles from "./records.module.css";

export type StatusTags<Status extends string> = Record<
  Status,
  { label: MessageDescriptor; tone?: "positive" | "negative" | "accent" }
>;

interface PaymentListProps<Status extends string> {
  payments: {
    id: string;
    amount: string;
    status: Status;
    createdAt: string;
    methodName?: string;
    destination?: string;
  }[];
  tags: StatusTags<Status>;
  icon: ReactNode;
  pageOf(id: string): string;
}

export function PaymentList<Status extends string>({
  payments,
  tags,
  icon,
  pageOf,
}: PaymentListProps<Status>): ReactNode {
  const { t } = useLingui();
  const { money, dateTime } = useFormat();
  return (
    <List>
      {payments.map(({ id, amount, status, createdAt, methodName, destination }) => (
        <Row
          key={id}
          icon={icon}
          title={
            <span className={styles.payment}>
              {money(amount)}
              <Tag tone={tags[status].tone}>{t(tags[status].label)}</Tag>
            </span>
          }
          detail={
            <>
              {dateTime(createdAt)}
              <small className={styles.reference}>{methodName ?? destination}</small>
              <small className={styles.reference}>{t`Ref. ${id}`}</small>
            </>
          }
          href={pageOf(id)}
        />
      ))}
    </List>
  );
}
