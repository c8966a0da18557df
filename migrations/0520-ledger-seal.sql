-- A slice of one table's history that has passed the check of the books.
create table sealed_slices (
  source text not null,
  last_id bigint not null,
  -- Rows up to last_id that could still change. Each joins a later slice.
  open_ids bigint[] not null,
  digest numeric not null,
  sealed_at timestamptz not null,
  counted_at timestamptz not null,
  primary key (source, last_id)
);

-- What all the slices add up to.
create table sealed_totals (
  tally text not null,
  subject text not null,
  amount numeric not null,
  primary key (tally, subject)
) with (fillfactor = 70);

create index vendor_transactions_in_order on vendor_transactions using brin (position)
  with (autosummarize = on);
create index vendor_transactions_undone on vendor_transactions (position) where state <> 'standing';
