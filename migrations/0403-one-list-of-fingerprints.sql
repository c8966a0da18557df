-- payout_accounts holds the same.
drop table watched_payout_accounts;

create index if not exists payout_accounts_by_fingerprint on payout_accounts (fingerprint);
