create table poker_tables (
  id bigint generated always as identity primary key,
  name text not null,
  -- Set on a practice table, which one member shares with bots.
  owner_id bigint unique references members,
  seat_count smallint not null check (seat_count between 2 and 6),
  small_blind bigint not null check (small_blind > 0),
  big_blind bigint not null check (big_blind >= small_blind),
  min_buy_in bigint not null,
  max_buy_in bigint not null check (max_buy_in >= min_buy_in),
  rake_basis_points integer not null,
  rake_cap bigint not null,
  turn_seconds integer not null,
  is_open boolean not null,
  version integer not null default 0,
  -- The hand that is being played, or whose result is on show.
  hand_id bigint,
  big_blind_position smallint not null default -1,
  sealed_next_deck text not null,
  -- When the table next moves by itself. Null while no member is seated.
  due_at timestamptz
) with (fillfactor = 70);

create index poker_tables_due on poker_tables (due_at) where due_at is not null;
create unique index poker_cash_table_names on poker_tables (lower(name)) where owner_id is null;

-- A seat's chips are the balance of its pool. The sums are those of its present occupant.
create table poker_seats (
  table_id bigint not null references poker_tables,
  position smallint not null,
  pool_id bigint not null unique references pools,
  status text not null default 'empty' check (status in ('empty', 'playing', 'sittingOut', 'leaving')),
  -- Null for a bot.
  member_id bigint references members,
  session_id bigint,
  name text not null default '',
  is_from_wallet boolean not null default false,
  owes_blind boolean not null default false,
  idle_since timestamptz,
  hands integer not null default 0,
  bought bigint not null default 0,
  wagered bigint not null default 0,
  net bigint not null default 0,
  rake bigint not null default 0,
  primary key (table_id, position),
  unique (member_id, table_id)
) with (fillfactor = 70);

create table poker_hands (
  id bigint generated always as identity primary key,
  table_id bigint not null references poker_tables,
  book text not null,
  sealed_deck text not null,
  setup json not null,
  moves json not null,
  result json,
  pot bigint not null default 0,
  rake bigint not null default 0,
  started_at timestamptz not null,
  ended_at timestamptz check ((ended_at is null) = (result is null))
);

create index poker_hands_of_table on poker_hands (table_id, id);
create index poker_real_hands on poker_hands (id) where book = 'real';
create index poker_hands_by_end on poker_hands (ended_at) where book = 'real';

-- The members of each finished hand.
create table poker_hand_players (
  member_id bigint not null,
  hand_id bigint not null references poker_hands,
  net bigint not null,
  rake bigint not null,
  primary key (member_id, hand_id)
);

update staff_roles set permissions = permissions || '{poker.view, poker.edit}' where name = 'manager';
update staff_roles set permissions = permissions || '{poker.view}'
where name in ('support', 'compliance', 'read-only');
