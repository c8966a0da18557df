-- payout_accounts holds the same.
drop table watched_payout_accounts;
