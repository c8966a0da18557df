-- The retry keys of bets that were settled at once. The round is their answer, so a row is 32 bytes.
create table round_keys (
  digest bigint primary key,
  round_id bigint not null,
  balance bigint not null,
  mark integer not null,
  day date not null
);
