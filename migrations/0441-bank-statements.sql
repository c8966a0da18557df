-- Money that arrived in a receiving account, as its statements show. No payer's name is kept.
create table bank_lines (
  id bigint generated always as identity primary key,
  method text not null references payment_methods,
  -- The same in every statement that has this line.
  fingerprint text not null,
  reference text,
  amount bigint not null check (amount > 0),
  arrived_at timestamptz not null,
  -- Without one, `arrived_at` is the start of the day.
  has_time boolean not null,
  is_reversed boolean not null default false,
  imported_by text not null,
  deposit_id bigint unique references deposits,
  resolved_by text,
  resolution text,
  unique (method, fingerprint)
);

create index bank_lines_of_account on bank_lines (method, id);
create index bank_lines_by_time on bank_lines (method, arrived_at);
create index bank_lines_open on bank_lines (ltrim(reference, '0'))
  where deposit_id is null and resolved_by is null;

-- How each account's last statement was read.
create table bank_layouts (
  method text primary key references payment_methods,
  layout jsonb not null
);

-- A spreadsheet drops a reference's leading zeros, so references are compared without them.
create index deposits_by_bare_closing on deposits (ltrim(closing_reference, '0'));
create index withdrawals_by_bare_closing on withdrawals (ltrim(closing_reference, '0'));
