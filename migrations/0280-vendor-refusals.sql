-- Why a member's latest bet in a vendor's game was refused. The vendor is told only a code.
create table vendor_refusals (
  member_id bigint primary key references members,
  failure jsonb not null,
  refused_at timestamptz not null
);
