/**
 * The tables that each module offers to the tiers above it, for reading only. An offered table is
 * part of its module's surface, so prefer a function where the reader needs no join.
 * A module owns the tables whose types it declares. The desks may read any table.
 */
export const offers = {
  "base/ledger": ["entries", "pools", "transfers", "wallets"],
  "base/fairness": ["seed_pairs"],
  "base/approvals": ["approvals"],
  "people/members": ["members"],
  "people/catalogue": ["games", "recent_games"],
  "people/protection": ["safeguards"],
  "people/inbox": ["inbox_messages"],
  "betting/bonuses": ["rewards"],
  "betting/wagers": ["rounds"],
  "betting/play": ["daily_play"],
  "business/club": ["club_members"],
  "business/referrals": ["referrals"],
  "business/agents": ["placements"],
};
