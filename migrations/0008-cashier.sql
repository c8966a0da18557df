create table payment_methods (
  code text primary key,
  direction text not null check (direction in ('deposit', 'withdrawal')),
  -- An adapter's name, or 'manual' or 'voucher'.
  provider text not null,
  channel text not null,
  name text not null,
  enabled boolean not null default true,
  minimum bigint not null check (minimum > 0),
  maximum bigint not null check (maximum >= minimum),
  fee_basis_points integer not null default 0,
  fee_fixed bigint not null default 0,
  payee jsonb,
  position integer generated always as identity,
  version integer not null default 1
);

-- A method is offered only while its provider is configured.
insert into payment_methods (code, direction, provider, channel, name, minimum, maximum) values
  ('gcash', 'deposit', 'xendit', 'gcash', 'GCash', 10000000, 5000000000),
  ('maya', 'deposit', 'xendit', 'maya', 'Maya', 10000000, 5000000000),
  ('sandbox', 'deposit', 'sandbox', 'sandbox', 'Sandbox wallet', 10000000, 5000000000),
  ('voucher', 'deposit', 'voucher', 'voucher', 'Voucher', 100000, 5000000000),
  ('gcash-payout', 'withdrawal', 'manual', 'gcash', 'GCash', 10000000, 5000000000),
  ('maya-payout', 'withdrawal', 'manual', 'maya', 'Maya', 10000000, 5000000000),
  ('bank-payout', 'withdrawal', 'manual', 'bank', 'Bank account', 10000000, 50000000000);

create table deposits (
  id bigint generated always as identity primary key,
  public_id text not null unique,
  member_id bigint not null references members,
  method text not null references payment_methods,
  method_name text not null,
  provider text not null,
  -- What the player pays. The balance gains this less the fee.
  amount bigint not null check (amount > 0),
  asked_amount bigint not null,
  fee bigint not null check (fee between 0 and amount),
  status text not null,
  hold_reason text,
  -- On a second payment, the deposit that it was made for.
  repeats text,
  pay_url text,
  payee jsonb,
  provider_request_id text,
  provider_payment_id text,
  transfer_reference text,
  closing_reference text,
  note text,
  claimed_by text,
  approved_by text,
  closed_by text,
  created_at timestamptz not null,
  expires_at timestamptz not null,
  checked_at timestamptz,
  received_at timestamptz,
  paid_at timestamptz,
  unique (provider, provider_payment_id)
);

create index deposits_of_member on deposits (member_id, id);
create index deposits_by_status on deposits (status, id);
create index deposits_pending on deposits (expires_at) where status in ('pending', 'expired');
create index deposits_by_time on deposits (created_at);
create index deposits_by_amount on deposits (amount);
create index deposits_received on deposits (received_at) where received_at is not null;
create index deposits_paid on deposits (paid_at) where paid_at is not null;
create index deposits_repeating on deposits (repeats) where repeats is not null;
create index deposits_by_transfer on deposits (transfer_reference) where transfer_reference is not null;
create index deposits_by_closing on deposits (closing_reference) where closing_reference is not null;

create table deposit_receipts (
  deposit_id bigint primary key references deposits,
  sealed text not null
);

-- Settled cash stakes on the rounds after one must reach `required`.
create table turnover_conditions (
  member_id bigint primary key references members,
  after_round_id bigint not null,
  required bigint not null
);

create table voucher_batches (
  id bigint generated always as identity primary key,
  name text not null,
  amount bigint not null check (amount > 0),
  count integer not null,
  status text not null check (status in ('waiting', 'active', 'void')),
  created_by text not null,
  approved_by text,
  created_at timestamptz not null,
  expires_at timestamptz not null
);

create table vouchers (
  code_hash text primary key,
  sealed_code text not null,
  batch_id bigint not null references voucher_batches,
  deposit_id bigint unique references deposits
);

create index vouchers_of_batch on vouchers (batch_id);

create table payout_accounts (
  id bigint generated always as identity primary key,
  member_id bigint not null references members,
  method text not null references payment_methods,
  bank_name text,
  -- The number and the holder's name.
  sealed_details text not null,
  last_digits text not null,
  fingerprint text not null,
  is_name_doubtful boolean not null,
  created_at timestamptz not null,
  removed_at timestamptz
);

create index payout_accounts_of_member on payout_accounts (member_id);
create index payout_accounts_by_fingerprint on payout_accounts (fingerprint);

create table withdrawals (
  id bigint generated always as identity primary key,
  public_id text not null unique,
  member_id bigint not null references members,
  account_id bigint not null references payout_accounts,
  method text not null references payment_methods,
  method_name text not null,
  destination text not null,
  provider text not null,
  channel text not null,
  -- What the balance loses. The player receives this less the fee.
  amount bigint not null check (amount > 0),
  fee bigint not null check (fee >= 0 and fee < amount),
  status text not null,
  closing_reference text,
  note text,
  first_approved_by text,
  approved_by text,
  claimed_by text,
  closed_by text,
  created_at timestamptz not null,
  checked_at timestamptz,
  paid_at timestamptz,
  reversed_at timestamptz
);

create index withdrawals_of_member on withdrawals (member_id, id);
create index withdrawals_by_status on withdrawals (status, id);
create index withdrawals_by_time on withdrawals (created_at);
create index withdrawals_by_amount on withdrawals (amount);
create index withdrawals_paid on withdrawals (paid_at) where paid_at is not null;
create index withdrawals_reversed on withdrawals (reversed_at) where reversed_at is not null;
create index withdrawals_by_closing on withdrawals (closing_reference) where closing_reference is not null;

create table reconciliations (
  provider text not null,
  day date not null,
  compared integer not null,
  differences integer not null,
  ran_at timestamptz not null,
  primary key (provider, day)
);

create table payment_differences (
  id bigint generated always as identity primary key,
  provider text not null,
  direction text not null,
  reference text not null,
  kind text not null,
  ours bigint,
  theirs bigint,
  found_at timestamptz not null,
  resolved_by text,
  resolution text,
  unique nulls not distinct (provider, direction, reference, kind, theirs)
);

-- The sandbox's own records, standing where a payment provider's would.
create table sandbox_payments (
  reference text primary key,
  direction text not null,
  amount bigint not null,
  return_path text not null default '',
  status text not null default 'pending',
  finished_at timestamptz
);
