import { sql } from "kysely";
import { AS_STORED, below, ERASED, type Holding } from "./holding.ts";

const gameOfNode = "(select game_id from games where games.id = node_id)";

export const moneyHoldings: Record<string, Holding> = {
  balances: {
    table: "wallets",
    key: "member_id",
    player: "cash, bonus, held, -debt as debt",
    staff: "frozen",
    erase: "nothing",
  },
  deposits: {
    table: "deposits",
    player: `created_at, public_id as reference, method, amount, fee, status, transfer_reference, note,
      paid_at`,
    staff: "provider, provider_payment_id, hold_reason, closing_reference, approved_by, closed_by",
    erase: { note: null, pay_url: null, qr_code: null, transfer_reference: null },
  },
  depositReceipts: {
    table: "deposit_receipts",
    rows: below("deposits", "deposit_id"),
    key: "deposit_id",
    player:
      "(select public_id from deposits where id = deposit_id) as reference, sealed as sealed_picture",
    erase: "rows",
  },
  bankLines: {
    table: "bank_lines",
    rows: below("deposits", "deposit_id"),
    player: "arrived_at, reference, amount",
    erase: "nothing",
  },
  payoutAccounts: {
    table: "payout_accounts",
    player: "created_at, removed_at, method, bank_name, sealed_details",
    erase: ({ alias, sealedBlank, now }) => ({
      sealed_details: sealedBlank,
      bank_name: null,
      bank_code: null,
      last_digits: "",
      fingerprint: alias,
      removed_at: sql`coalesce(removed_at, ${now})`,
    }),
  },
  payoutFingerprints: { table: "payout_fingerprints", erase: "rows" },
  withdrawals: {
    table: "withdrawals",
    player: `created_at, public_id as reference, destination, amount, fee, status, closing_reference,
      note, paid_at`,
    staff: "provider, provider_answer, approved_by, released_by, closed_by",
    erase: { destination: sql`method_name`, note: null, provider_answer: null },
  },
  transfersSent: {
    table: "member_transfers",
    rows: ({ id }) => sql`sender_id = ${id}`,
    player:
      "created_at, amount, (select username from members where members.id = receiver_id) as receiver",
    erase: "nothing",
  },
  transfersReceived: {
    table: "member_transfers",
    rows: ({ id }) => sql`receiver_id = ${id}`,
    player:
      "created_at, amount, (select username from members where members.id = sender_id) as sender",
    erase: "nothing",
  },
  transactions: {
    table: "entries",
    player: `(select created_at from transfers where id = transfer_id),
      (select kind from transfers where id = transfer_id), account, amount, balance_after`,
    staff: `(select reference from transfers where id = transfer_id),
      (select reason from transfers where id = transfer_id)`,
    erase: "nothing",
  },
  adjustments: {
    table: "adjustments",
    staff: "requested_at, amount, status, reason, requested_by, decided_by, decision_reason",
    erase: { reason: ERASED, decision_reason: null },
  },
  approvals: {
    table: "approvals",
    staff: "proposed_at, kind, amount, status, reason, proposed_by, decided_by, decision_reason",
    erase: { reason: ERASED, decision_reason: null },
  },
  bets: {
    table: "rounds",
    player:
      "placed_at, id::text as round_id, game_id, status, stake, payout, bet, outcome, settled_at",
    erase: "nothing",
  },
  taxWithheld: {
    table: "withholdings",
    key: "round_id",
    player: "withheld_at, round_id::text, prize, taxed, basis_points, amount, returned_at",
    erase: "nothing",
  },
  sportsStakeFactor: {
    table: "sports_stake_factors",
    key: "member_id",
    player: "percent",
    erase: "rows",
  },
  cardHands: {
    table: "poker_hand_players",
    key: "hand_id",
    player: "hand_id::text, (select started_at from poker_hands where id = hand_id), net, rake",
    erase: "nothing",
  },
  seeds: {
    table: "seed_pairs",
    player: "state, server_seed_hash as commitment, client_seed, nonce, revealed_at",
    erase: "nothing",
  },
  lastVendorRefusal: {
    table: "vendor_refusals",
    key: "member_id",
    player: "refused_at, failure",
    erase: "rows",
  },
  favouriteGames: { table: "favourite_games", player: gameOfNode, erase: "rows" },
  recentGames: {
    table: "recent_games",
    key: "node_id",
    player: `opened_at, ${gameOfNode}`,
    erase: "rows",
  },
  winnerBoard: {
    table: "winner_board_opt_outs",
    key: "member_id",
    player: "true as is_left_off",
    erase: "nothing",
  },
  rewards: {
    table: "rewards",
    player: `created_at, source, title, terms, status, amount, turnover_required, turnover_done, paid,
      ending, note, case when source <> 'referral' then comment end as comment`,
    staff: "comment as full_comment, decided_by",
    erase: { comment: null, note: null },
  },
  rewardPictures: {
    table: "reward_pictures",
    player: "created_at, content as picture",
    erase: "rows",
  },
  club: {
    table: "club_members",
    key: "member_id",
    player: "valid_bets, rewarded_levels",
    erase: "nothing",
  },
  friendsInvited: {
    table: "referrals",
    rows: ({ id }) => sql`inviter_id = ${id}`,
    key: "friend_id",
    player: "(select created_at as joined_at from members where id = friend_id)",
    staff: "(select username from members where id = friend_id)",
    erase: "nothing",
  },
  teams: {
    table: "placements",
    player: "since, until, (select username from members where members.id = uplines[1]) as agent",
    erase: "nothing",
  },
  agentRates: {
    table: "agent_rates",
    rows: ({ id }) => sql`agent_id = ${id}`,
    key: AS_STORED,
    player: "game_group, rate as basis_points",
    erase: "nothing",
  },
  agentContracts: {
    table: "agent_contracts",
    rows: ({ id }) => sql`agent_id = ${id}`,
    player: "offered_at, kind, version, terms, status, starts_at, ends_at",
    erase: "nothing",
  },
  agentStatements: {
    table: "agent_statements",
    rows: ({ id }) => sql`agent_id = ${id}`,
    player: "starts_at, ends_at, kind, amount, carry, status, note",
    staff: "decided_by",
    erase: { note: null },
  },
};
