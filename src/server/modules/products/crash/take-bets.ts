import { sql } from "kysely";
import type { CrashOrder } from "#contract/crash";
import { multiplied } from "#maths/games/counting";
import type { CrashBet } from "#maths/games/crash/crash";
import { isBeaconDown } from "#modules/base/fairness";
import { memberCaller, readAmount, retryOf } from "#modules/base/ledger";
import { checkMaximumWin, type Product, placeBet, type Receipt } from "#modules/betting/wagers";
import type { Bettor } from "#modules/people/members";
import { column, type Tx } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { isRefusal, type Refusal } from "#platform/refusal";
import { refuse } from "./refusals.ts";
import { GAME_ID, type StoredRound } from "./store.ts";

interface Order extends CrashBet {
  /** Answered here and not earlier, so that a retry still gets its first answer. */
  objection: Refusal | undefined;
}

interface Place {
  round: number;
  memberId: bigint;
}

const SHORT_ODDS_BELOW = 1.5;

const lockedRounds = new WeakMap<Tx, Pick<StoredRound, "round" | "closesAt">[]>();

const crashBets: Product<Order> = {
  name: "crash",
  sharedLock: () => GAME_ID,
  async lock(tx, bets) {
    const { rows } = await sql<StoredRound>`
      select round, closes_at from crash_rounds
      where state = 'open' and round = any(${column(column(bets, "details"), "round")}::integer[])
      for share`.execute(tx);
    lockedRounds.set(tx, rows);
  },
  async load({ tx, now }, bets) {
    const open = lockedRounds.get(tx)?.filter(({ closesAt }) => now < closesAt) ?? [];
    const { rows: taken } = await sql<Place>`
      select round, member_id from crash_bets
      where member_id = any(${bets.map(({ bettor }) => bettor.memberId)}::bigint[])
        and round = any(${column(open, "round")}::integer[])`.execute(tx);
    const accepted: (Place & { id: bigint })[] = [];

    return {
      decide({ bettor: { memberId }, details: { round, target, objection } }, id) {
        if (!open.some((one) => one.round === round))
          return refuse("crash_round_not_open", { round });
        if ([...taken, ...accepted].some((one) => one.memberId === memberId)) {
          return refuse("crash_bet_placed");
        }
        if (objection) return objection;
        accepted.push({ round, id, memberId });
        const hasShortOdds = target < SHORT_ODDS_BELOW;
        return {
          bet: { round, target } satisfies CrashBet,
          sharedRound: String(round),
          hasShortOdds,
        };
      },
      async write() {
        if (accepted.length === 0) return;
        await sql`
          insert into crash_bets (round, id, member_id)
          select * from unnest(
            ${column(accepted, "round")}::integer[],
            ${column(accepted, "id")}::bigint[],
            ${column(accepted, "memberId")}::bigint[]
          )`.execute(tx);
      },
    };
  },
};

export async function placeCrashBet(
  platform: Platform,
  bettor: Bettor,
  { round, target, stake: typedStake }: CrashOrder,
  retryKey: string,
): Promise<Receipt | Refusal> {
  const stake = readAmount(platform, typedStake, "stake");
  if (isRefusal(stake)) return stake;
  const objection = isBeaconDown(platform)
    ? refuse("crash_waits_for_beacon")
    : checkMaximumWin(platform, multiplied(stake, target));
  return placeBet(platform, crashBets, {
    bettor,
    gameId: GAME_ID,
    stake,
    retry: retryOf(memberCaller(bettor.memberId), retryKey, "crash bet", [round, stake, target]),
    details: { round, target, objection },
  });
}
