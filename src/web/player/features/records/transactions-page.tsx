import type { MessageDescriptor } from "@lingui/core";
import { msg } from "@lingui/core/macro";
import { Trans, useLingui } from "@lingui/react/macro";
import { ArrowDownLeft, ArrowLeftRight, ArrowUpRight } from "lucide-react";
import type { ReactNode } from "react";
import type { Transaction } from "#contract/records";
import { useFormat } from "#player/session/use-format.ts";
import { List, Row } from "#player/ui/list.tsx";
import { EmptyState } from "#player/ui/states.tsx";
import { RecordsFrame } from "./records-frame.tsx";
import { SignedAmount } from "./signed-amount.tsx";
import { useTransactions } from "./use-records.ts";

const WORDS: Record<Transaction["type"], MessageDescriptor> = {
  deposit: msg`Deposit`,
  bet: msg`Bet`,
  win: msg`Payout`,
  tax: msg`Tax withheld`,
  refund: msg`Stake refunded`,
  held: msg`Withdrawal`,
  released: msg`Withdrawal returned`,
  bonus: msg`Bonus`,
  commission: msg`Commission`,
  transfer: msg`Team transfer`,
  opening_balance: msg`Balance brought over`,
  trial_credits: msg`Trial credits`,
  correction: msg`Correction by staff`,
  debt: msg`Amount owed`,
};

export function TransactionsPage(): ReactNode {
  const empty = (
    <EmptyState icon={<ArrowLeftRight />} title={<Trans>No transactions yet</Trans>}>
      <Trans>Every change to your balance is listed here.</Trans>
    </EmptyState>
  );
  return (
    <RecordsFrame kind="transactions" query={useTransactions()} empty={empty}>
      {(transactions) => (
        <List crowded>
          {transactions.map((transaction) => (
            <TransactionRow key={transaction.id} transaction={transaction} />
          ))}
        </List>
      )}
    </RecordsFrame>
  );
}

function TransactionRow({ transaction }: { transaction: Transaction }): ReactNode {
  const { t } = useLingui();
  const { money, dateTime } = useFormat();
  const { type, gameName, otherSide, account, amount, createdAt } = transaction;
  const transfer = amount.startsWith("-")
    ? t`Transfer to ${otherSide}`
    : t`Transfer from ${otherSide}`;
  const words = type === "transfer" && otherSide ? transfer : t(WORDS[type]);
  const balance = money(transaction.balance);
  const end = (
    <>
      <SignedAmount amount={amount} />
      <small className="muted">
        {account === "bonus" ? t`Bonus ${balance}` : t`Cash ${balance}`}
      </small>
    </>
  );
  return (
    <Row
      icon={amount.startsWith("-") ? <ArrowUpRight /> : <ArrowDownLeft />}
      title={gameName ? `${words} · ${gameName}` : words}
      detail={dateTime(createdAt)}
      end={end}
    />
  );
}
