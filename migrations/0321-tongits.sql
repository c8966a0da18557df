-- The pot of antes stays in the seats' pools until it is won or shared out.
-- This much of a seat's chips is in it.
alter table poker_seats add column antes bigint not null default 0 check (antes >= 0);

alter table poker_tables
  -- The first hand whose antes are in the pot. Null while the pot is empty.
  add column pot_hand_id bigint,
  add column last_winner_position smallint not null default 0;
