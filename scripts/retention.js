/**
 * How long each table keeps its rows, and the jobs that see to it. A test fails for a table that
 * is not here. "What is kept" in docs/operations.md says the same to operators.
 */
export const retention = [
  {
    kept: "For ever: the books, and what checks them",
    tables: `wallets pools transfers entries holds withholdings sealed_slices sealed_totals`,
  },
  {
    kept: "For ever: bets, and what proves, corrects or finds them",
    tables: `rounds seed_pairs jackpot_wins table_bets crash_bets lottery_tickets lottery_exposure
      sports_bets sports_legs sports_fixtures sports_selections sports_exposure poker_tables
      poker_seats poker_hands poker_hand_players shared_nets uncounted_rounds past_club_rates
      past_agent_rates turnover_steps round_stretches entry_stretches`,
  },
  {
    kept: "For ever: payments, and providers' ids",
    tables: `deposits withdrawals member_transfers adjustments vouchers voucher_batches bank_lines
      bank_outgoings reconciliations payment_differences sandbox_payments vendor_transactions
      vendor_sessions watched_payments`,
  },
  {
    kept: "For ever: the totals behind reports and commissions",
    tables: `daily_play daily_games daily_ledger daily_people depositors shared_round_totals
      member_hours team_hours club_members placements referrals agent_contracts
      agent_statements signed_months`,
  },
  {
    kept: "For ever: what staff did, and what members agreed to",
    tables: `audit_log approvals staff api_keys broadcasts promotions player_filters player_imports
      restricted_imports regulator_rates uploads legal_acceptances protection_history
      risk_items risk_item_members compliance_case_payments`,
  },
  {
    kept: "Erased or blanked five years after the account closes, or 30 days after a trial ends",
    jobs: ["anonymise-accounts", "forget-trials"],
    tables: `members linked_accounts security_answers identity_checks imported_players
      payout_accounts payout_fingerprints deposit_receipts rewards player_notes player_tags
      chat_conversations chat_messages case_messages content_reads favourite_games
      recent_games privacy_requests restricted_matches compliance_alerts alert_notes
      compliance_cases compliance_case_notes harm_flags harm_steps vendor_refusals
      sports_stake_factors`,
  },
  {
    kept: "With the account; a message to many, a year",
    jobs: ["forget-old-messages"],
    tables: `inbox_messages`,
  },
  {
    kept: "With the account; a year if it names none",
    jobs: ["forget-unmatched-cases"],
    tables: `cases`,
  },
  {
    kept: "With the account; a year if it failed, and 30 days if it names none",
    jobs: ["forget-login-failures"],
    tables: `login_attempts`,
  },
  {
    kept: "With the account; at most a week if it was never sent",
    jobs: ["forget-unsent-identity-photos", "update-rewards"],
    tables: `identity_photos reward_pictures`,
  },
  {
    kept: "For ever; 30 days if nobody bet",
    jobs: ["forget-unplayed-draws", "forget-unplayed-table-rounds", "forget-unplayed-crash-rounds"],
    tables: `lottery_draws table_rounds crash_rounds`,
  },
  {
    kept: "30 days; a provider's, for ever",
    jobs: ["forget-old-retry-keys"],
    tables: `retry_keys round_keys`,
  },
  {
    kept: "30 days, or while the device is remembered",
    jobs: ["forget-lapsed-sessions"],
    tables: `sessions remembered_logins`,
  },
  {
    kept: "30 days after the rebate is stated",
    jobs: ["forget-rebate-hours"],
    tables: `rebate_hours`,
  },
  {
    kept: "90 days; deliveries, 14",
    jobs: ["forget-old-events"],
    tables: `business_events webhook_deliveries`,
  },
  {
    kept: "A week",
    jobs: ["forget-old-wins", "find-signs-of-harm", "forget-import-rows"],
    tables: `best_wins night_play import_rows`,
  },
  {
    kept: "Until it lapses",
    jobs: [
      "forget-lapsed-tokens",
      "forget-lapsed-codes",
      "forget-login-failures",
      "forget-lapsed-bars",
    ],
    tables: `tickets quotas verification_codes used_id_tokens login_failures barred_details`,
  },
  {
    kept: "Until it is dealt with, or a later row clears it",
    tables: `outbox round_moves set_aside_bets reconciliation_failures limit_raises legal_holds
      staff_sessions sandbox_messages`,
  },
  {
    kept: "Does not grow: a few rows for each member",
    tables: `safeguards last_spins last_shots winner_board_opt_outs agent_rates team_sizes`,
  },
  {
    kept: "Does not grow: the site's present set-up and state",
    tables: `installation migrations stored_secrets settings demo_seeds staff_roles languages
      contents saved_replies vendors games vendor_syncs lottery_games lottery_prices
      sports_feeds sports_leagues payment_methods payout_banks bank_layouts restricted_persons
      restricted_id_forms webhooks team_calendar ledger_checks process_troubles
      stretch_progress`,
  },
];
