import { accountHoldings } from "./account.ts";
import type { Holding } from "./holding.ts";
import { moneyHoldings } from "./money.ts";
import { oversightHoldings } from "./oversight.ts";

/**
 * By their name in a copy. A table comes after those that it refers to, since they are erased
 * last to first. A test fails for a table that refers to a member and is in neither list here.
 */
export const holdings: Record<string, Holding> = {
  ...accountHoldings,
  ...moneyHoldings,
  ...oversightHoldings,
};

/**
 * Tables that refer to a member and hold nothing personal: only ids, and figures that follow from
 * the bets, payments and contracts above. The name in a poker hand is one of the mentions.
 */
export const impersonalTables = [
  "best_wins",
  "broadcasts",
  "crash_bets",
  "daily_play",
  "depositors",
  "entry_stretches",
  "holds",
  // They wait for at most a week, and are no member's yet.
  "import_rows",
  "last_shots",
  "last_spins",
  "lottery_tickets",
  "member_hours",
  "past_agent_rates",
  "past_club_rates",
  "poker_hands",
  "poker_seats",
  "poker_tables",
  "rebate_hours",
  "risk_item_members",
  "round_stretches",
  "shared_nets",
  "sports_bets",
  "table_bets",
  "team_hours",
  "team_sizes",
  "turnover_steps",
  "vendor_sessions",
  "vendor_transactions",
  "vouchers",
  "watched_payments",
];
