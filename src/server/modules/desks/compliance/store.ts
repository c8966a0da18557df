export interface Payment {
  reference: string;
  memberId: bigint;
  direction: "deposit" | "withdrawal";
  amount: bigint;
  at: Date;
}

declare module "#platform/database/sql" {
  interface Tables {
    watchedPayments: Payment;
  }
}
