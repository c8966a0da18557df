-- Every payout account that a member has saved, as a keyed hash, for finding linked members.
create table payout_fingerprints (
  member_id bigint not null references members,
  fingerprint text not null,
  primary key (member_id, fingerprint)
);

create index payout_fingerprints_by_fingerprint on payout_fingerprints (fingerprint);

insert into payout_fingerprints select distinct member_id, fingerprint from payout_accounts;
