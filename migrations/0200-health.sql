-- The last scheduled check of the books.
create table ledger_checks (
  only_row boolean primary key default true check (only_row),
  checked_at timestamptz not null,
  problems integer not null
);
