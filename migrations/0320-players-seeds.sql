-- The hash of the seed that the seat's browser will give for the table's next deck.
alter table poker_seats add column pledge text;

alter table poker_hands
  -- In the order of the hand's players: a pledge and its seed, or null.
  add column seeds json not null default '[]',
  -- False while the hand waits for the seeds that were pledged.
  add column is_dealt boolean not null default true,
  add column kind text not null default 'holdem';

-- A member has one practice table for each kind of hand.
alter table poker_tables
  add column kind text not null default 'holdem',
  drop constraint poker_tables_owner_id_key,
  add unique (owner_id, kind);
