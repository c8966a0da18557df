import { TZDate } from "@date-fns/tz";
import { format } from "date-fns/format";
import type { BetFilters } from "#contract/bet-history";
import type { STATEMENT_ITEMS } from "#contract/protection";
import type { Period, Transaction } from "#contract/records";
import { everyItem, type Page, type Paging } from "#platform/database/pages";
import type { RawReply } from "#platform/http/call";
import { csvReply } from "#platform/http/csv-reply";
import type { Platform } from "#platform/platform";
import { listRounds } from "./bet-history.ts";
import { listDeposits } from "./deposits.ts";
import { listProfit } from "./profit.ts";
import { buildOwnStatement } from "./statement.ts";
import { listTransactions } from "./transactions.ts";
import { listWithdrawals } from "./withdrawals.ts";

type Row = (string | number | null)[];

const PAGE_SIZE = 500;
/** The whole amount of such a withdrawal went back to the balance. */
const UNCHARGED = ["cancelled", "rejected", "failed", "reversed"];

const WORDS: Record<Transaction["type"], string> = {
  deposit: "Deposit",
  bet: "Bet",
  win: "Payout",
  refund: "Stake refunded",
  held: "Withdrawal",
  released: "Withdrawal returned",
  bonus: "Bonus",
  commission: "Commission",
  transfer: "Team transfer",
  tax: "Tax withheld",
  trial_credits: "Trial credits",
  correction: "Correction by staff",
  debt: "Amount owed",
};

const BET_WORDS = { open: "Open", settled: "Settled", refunded: "Refunded", reversed: "Reversed" };

const DEPOSIT_WORDS = {
  paid: "Received",
  pending: "Waiting",
  failed: "Not paid",
  expired: "Expired",
  review: "In review",
  held: "On hold",
  cancelled: "Cancelled",
  rejected: "Declined",
  returned: "Sent back",
};

const WITHDRAWAL_WORDS = {
  requested: "In review",
  escalated: "In review",
  approved: "Approved",
  sending: "Sending",
  paid: "Paid",
  cancelled: "Cancelled",
  rejected: "Declined",
  failed: "Failed",
  reversed: "Came back",
};

async function* rowsOf<Item>(
  readPage: (paging: Paging) => Promise<Page<Item>>,
  present: (item: Item) => Row[],
): AsyncIterable<Row> {
  for await (const item of everyItem(PAGE_SIZE, readPage)) yield* present(item);
}

function timeColumn({ config }: Platform): string {
  return `Time (${config.timeZone})`;
}

function localTime({ config }: Platform, moment: string): string {
  return format(new TZDate(moment, config.timeZone), "yyyy-MM-dd HH:mm:ss");
}

export function downloadBets(platform: Platform, memberId: bigint, query: BetFilters): RawReply {
  const rows = rowsOf(
    (paging) => listRounds(platform, memberId, { ...query, ...paging }),
    ({ placedAt, roundId, gameName, status, stake, payout }) => [
      [localTime(platform, placedAt), roundId, gameName, BET_WORDS[status], stake, payout],
    ],
  );
  const columns = [timeColumn(platform), "Round", "Game", "Status", "Stake", "Payout"];
  return csvReply("bets.csv", columns, rows);
}

export function downloadDeposits(platform: Platform, memberId: bigint, query: Period): RawReply {
  const rows = rowsOf(
    (paging) => listDeposits(platform, memberId, { ...query, ...paging }),
    ({ createdAt, id, methodName, status, amount, fee }) => [
      [localTime(platform, createdAt), id, methodName, DEPOSIT_WORDS[status], amount, fee],
    ],
  );
  const columns = [timeColumn(platform), "Reference", "Method", "Status", "Amount", "Fee"];
  return csvReply("deposits.csv", columns, rows);
}

export function downloadWithdrawals(platform: Platform, memberId: bigint, query: Period): RawReply {
  const rows = rowsOf(
    (paging) => listWithdrawals(platform, memberId, { ...query, ...paging }),
    ({ createdAt, id, destination, status, amount, fee, net }) => [
      [
        localTime(platform, createdAt),
        id,
        destination,
        WITHDRAWAL_WORDS[status],
        amount,
        ...(UNCHARGED.includes(status) ? [null, null] : [fee, net]),
      ],
    ],
  );
  const columns = [timeColumn(platform), "Reference", "To", "Status", "Amount", "Fee", "Net"];
  return csvReply("withdrawals.csv", columns, rows);
}

export function downloadTransactions(
  platform: Platform,
  memberId: bigint,
  query: Period,
): RawReply {
  const rows = rowsOf(
    (paging) => listTransactions(platform, memberId, { ...query, ...paging }),
    ({ createdAt, type, gameName, otherSide, account, amount, balance }) => [
      [
        localTime(platform, createdAt),
        otherSide ? `${WORDS[type]} with ${otherSide}` : WORDS[type],
        gameName,
        account,
        amount,
        balance,
      ],
    ],
  );
  const columns = [timeColumn(platform), "Type", "Game", "Account", "Amount", "Balance"];
  return csvReply("transactions.csv", columns, rows);
}

export function downloadProfit(platform: Platform, memberId: bigint, query: Period): RawReply {
  const rows = rowsOf(
    (paging) => listProfit(platform, memberId, { ...query, ...paging }),
    ({ day, games }) =>
      games.map((game) => [day, game.gameName, game.rounds, game.stakes, game.payouts, game.net]),
  );
  return csvReply("profit.csv", ["Day", "Game", "Rounds", "Stakes", "Payouts", "Net"], rows);
}

const STATEMENT_WORDS: Record<(typeof STATEMENT_ITEMS)[number], string> = {
  deposits: "Deposits",
  fees: "Deposit fees",
  withdrawals: "Withdrawals",
  stakes: "Stakes",
  payouts: "Payouts",
  voids: "Refunded and corrected bets",
  bonuses: "Bonuses",
  commissions: "Commissions",
  transfers: "Team transfers",
  tax: "Tax withheld",
  corrections: "Corrections by staff",
  debt: "Amount owed",
};

export async function downloadOwnStatement(
  platform: Platform,
  memberId: bigint,
  days: number,
): Promise<RawReply> {
  const { opening, lines, closing } = await buildOwnStatement(platform, memberId, days);
  return csvReply(
    "statement.csv",
    [`Last ${days} days`, "Amount"],
    [
      ["Opening balance", opening],
      ...lines.map(({ item, amount }) => [STATEMENT_WORDS[item], amount]),
      ["Closing balance", closing],
    ],
  );
}
