import type { ReplyOf } from "#contract/endpoint";
import type { readWallet } from "#contract/wallet";
import { toDecimal } from "#maths/money";
import { spendable, type Wallet } from "#modules/base/ledger";

export function presentWallet(wallet: Wallet): ReplyOf<typeof readWallet> {
  return {
    sumBalance: toDecimal(spendable(wallet)),
    cash: toDecimal(wallet.cash),
    bonus: toDecimal(wallet.bonus),
    held: toDecimal(wallet.held),
    debt: toDecimal(-wallet.debt),
  };
}
