-- The drand round whose randomness is a shared round's client seed. Where these are null, the
-- client seed is the hash of the round's bet ids.
alter table table_rounds
  add beacon_chain text,
  add beacon_round integer check ((beacon_round is null) = (beacon_chain is null)),
  add beacon_signature text;

alter table lottery_draws
  add beacon_chain text,
  add beacon_round integer check ((beacon_round is null) = (beacon_chain is null)),
  add beacon_signature text;

create index table_rounds_undrawn on table_rounds (game_id, round) where state = 'open';
