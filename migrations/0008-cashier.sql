create table deposits (
  id bigint generated always as identity primary key,
  public_id text not null unique,
  member_id bigint not null references members,
  method text not null,
  amount bigint not null check (amount > 0),
  status text not null,
  pay_url text,
  created_at timestamptz not null,
  expires_at timestamptz not null,
  paid_at timestamptz
);

create index deposits_of_member on deposits (member_id, id);
create index deposits_pending on deposits (expires_at) where status = 'pending';

-- The sandbox's own records, standing where a payment provider's would.
create table sandbox_payments (
  reference text primary key,
  amount bigint not null,
  return_path text not null,
  status text not null default 'pending'
);
