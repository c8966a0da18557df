import { TZDate } from "@date-fns/tz";
import { format } from "date-fns/format";
import type { BetFilters } from "#contract/bet-history";
import type { Translate } from "#contract/player-text";
import type { Period } from "#contract/records";
import { fill } from "#maths/phrases";
import { everyItem, type Page, type Paging } from "#platform/database/pages";
import type { RawReply } from "#platform/http/call";
import { csvReply } from "#platform/http/csv-reply";
import type { Platform } from "#platform/platform";
import { listRounds } from "./bet-history.ts";
import { listDeposits } from "./deposits.ts";
import {
  BET_WORDS,
  DEPOSIT_WORDS,
  STATEMENT_WORDS,
  TITLES,
  WITH_OTHER_SIDE,
  WITHDRAWAL_WORDS,
  WORDS,
} from "./download-words.ts";
import { listProfit } from "./profit.ts";
import { buildOwnStatement } from "./statement.ts";
import { listTransactions } from "./transactions.ts";
import { listWithdrawals } from "./withdrawals.ts";

type Row = (string | number | null)[];

const PAGE_SIZE = 500;
/** The whole amount of such a withdrawal went back to the balance. */
const UNCHARGED = ["cancelled", "rejected", "failed", "reversed"];

async function* rowsOf<Item>(
  readPage: (paging: Paging) => Promise<Page<Item>>,
  present: (item: Item) => Row[],
): AsyncIterable<Row> {
  for await (const item of everyItem(PAGE_SIZE, readPage)) yield* present(item);
}

function timeColumn({ config }: Platform): string {
  return fill(TITLES.time, { zone: config.timeZone });
}

function localTime({ config }: Platform, moment: string): string {
  return format(new TZDate(moment, config.timeZone), "yyyy-MM-dd HH:mm:ss");
}

export function downloadBets(
  platform: Platform,
  memberId: bigint,
  query: BetFilters,
  translate: Translate,
): RawReply {
  const rows = rowsOf(
    (paging) => listRounds(platform, memberId, { ...query, ...paging }),
    ({ placedAt, roundId, gameName, status, stake, payout }) => [
      [
        localTime(platform, placedAt),
        roundId,
        gameName,
        translate(BET_WORDS[status]),
        stake,
        payout,
      ],
    ],
  );
  const columns = [
    timeColumn(platform),
    TITLES.round,
    TITLES.game,
    TITLES.status,
    TITLES.stake,
    TITLES.payout,
  ];
  return csvReply("bets.csv", columns.map(translate), rows);
}

export function downloadDeposits(
  platform: Platform,
  memberId: bigint,
  query: Period,
  translate: Translate,
): RawReply {
  const rows = rowsOf(
    (paging) => listDeposits(platform, memberId, { ...query, ...paging }),
    ({ createdAt, id, methodName, status, amount, fee }) => [
      [
        localTime(platform, createdAt),
        id,
        translate(methodName),
        translate(DEPOSIT_WORDS[status]),
        amount,
        fee,
      ],
    ],
  );
  const columns = [
    timeColumn(platform),
    TITLES.reference,
    TITLES.method,
    TITLES.status,
    TITLES.amount,
    TITLES.fee,
  ];
  return csvReply("deposits.csv", columns.map(translate), rows);
}

export function downloadWithdrawals(
  platform: Platform,
  memberId: bigint,
  query: Period,
  translate: Translate,
): RawReply {
  const rows = rowsOf(
    (paging) => listWithdrawals(platform, memberId, { ...query, ...paging }),
    ({ createdAt, id, destination, status, amount, fee, net }) => [
      [
        localTime(platform, createdAt),
        id,
        destination,
        translate(WITHDRAWAL_WORDS[status]),
        amount,
        ...(UNCHARGED.includes(status) ? [null, null] : [fee, net]),
      ],
    ],
  );
  const columns = [
    timeColumn(platform),
    TITLES.reference,
    TITLES.to,
    TITLES.status,
    TITLES.amount,
    TITLES.fee,
    TITLES.net,
  ];
  return csvReply("withdrawals.csv", columns.map(translate), rows);
}

export function downloadTransactions(
  platform: Platform,
  memberId: bigint,
  query: Period,
  translate: Translate,
): RawReply {
  const rows = rowsOf(
    (paging) => listTransactions(platform, memberId, { ...query, ...paging }),
    ({ createdAt, type, gameName, otherSide, account, amount, balance }) => [
      [
        localTime(platform, createdAt),
        translate(otherSide ? fill(WITH_OTHER_SIDE, { member: otherSide }) : WORDS[type]),
        gameName,
        account,
        amount,
        balance,
      ],
    ],
  );
  const columns = [
    timeColumn(platform),
    TITLES.type,
    TITLES.game,
    TITLES.account,
    TITLES.amount,
    TITLES.balance,
  ];
  return csvReply("transactions.csv", columns.map(translate), rows);
}

export function downloadProfit(
  platform: Platform,
  memberId: bigint,
  query: Period,
  translate: Translate,
): RawReply {
  const rows = rowsOf(
    (paging) => listProfit(platform, memberId, { ...query, ...paging }),
    ({ day, games }) =>
      games.map((game) => [day, game.gameName, game.rounds, game.stakes, game.payouts, game.net]),
  );
  const columns = [
    TITLES.day,
    TITLES.game,
    TITLES.rounds,
    TITLES.stakes,
    TITLES.payouts,
    TITLES.net,
  ];
  return csvReply("profit.csv", columns.map(translate), rows);
}

export async function downloadOwnStatement(
  platform: Platform,
  memberId: bigint,
  days: number,
  translate: Translate,
): Promise<RawReply> {
  const { opening, lines, closing } = await buildOwnStatement(platform, memberId, days);
  return csvReply(
    "statement.csv",
    [fill(TITLES.lastDays, { days }), TITLES.amount].map(translate),
    [
      [translate(TITLES.opening), opening],
      ...lines.map(({ item, amount }) => [translate(STATEMENT_WORDS[item]), amount]),
      [translate(TITLES.closing), closing],
    ],
  );
}
