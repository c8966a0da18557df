create table seed_pairs (
  id bigint generated always as identity primary key,
  member_id bigint not null references members,
  state text not null check (state in ('next', 'active', 'revealed')),
  sealed_server_seed text not null,
  server_seed_hash text not null,
  client_seed text check ((state = 'next') = (client_seed is null)),
  -- The nonce of the last round played; the first round has nonce 1.
  nonce integer not null default 0,
  revealed_at timestamptz
) with (fillfactor = 70);

create unique index seed_pairs_in_use on seed_pairs (member_id, state) where state <> 'revealed';
create index seed_pairs_revealed on seed_pairs (member_id, id) where state = 'revealed';
