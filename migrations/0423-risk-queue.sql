create table risk_items (
  id bigint generated always as identity primary key,
  kind text not null,
  -- Neither of these names anyone: the evidence refers to members by id.
  summary text not null,
  evidence jsonb not null,
  raised_at timestamptz not null,
  -- Null while the item is open.
  outcome text,
  note text,
  decided_by text,
  decided_at timestamptz
);

create index risk_items_open on risk_items (id) where outcome is null;

create table risk_item_members (
  item_id bigint not null references risk_items,
  member_id bigint not null references members,
  primary key (item_id, member_id)
);

create index risk_items_of_member on risk_item_members (member_id, item_id);

-- The share of the usual maximum stake that a member may have on one match. Without a row, all.
create table sports_stake_factors (
  member_id bigint primary key references members,
  percent smallint not null check (percent between 1 and 99)
);

create index poker_players_of_hand on poker_hand_players (hand_id);

update staff_roles set permissions = permissions || '{compliance.risk}'
where name in ('manager', 'compliance');
