-- The moves so far of an open round of several steps. What is still hidden is stored nowhere:
-- each move draws it again from the round's seeds.
create table round_moves (
  round_id bigint primary key,
  moves json not null,
  moved_at timestamptz not null
) with (fillfactor = 70);
