create table player_imports (
  id bigint generated always as identity primary key,
  state text not null check (state in (
    'reading', 'checked', 'waiting', 'rejected', 'running', 'stopped', 'done', 'undoing', 'undone'
  )),
  file_name text not null,
  -- Equal for files whose rows say the same.
  digest text not null default '',
  totals json not null default 'null',
  -- What the site holds for the rows that are through, read back from the members and the ledger.
  players integer not null default 0,
  balances bigint not null default 0,
  added integer not null default 0,
  matches integer not null default 0,
  problem_count integer not null default 0,
  started_by text not null,
  approved_by text,
  changed_at timestamptz not null
);

-- A file's rows, from when it is read until each is imported. The columns are those that are compared.
create table import_rows (
  import_id bigint not null references player_imports,
  place integer not null,
  username text,
  old_id text,
  mobile_num text,
  is_mobile_verified boolean not null,
  id_number_hash text,
  is_on_break boolean not null,
  upline text,
  is_agent boolean,
  rates integer[] not null,
  -- How many uplines stand above it.
  depth integer,
  balance bigint not null,
  fingerprint text not null,
  problems text[] not null,
  sealed_player text not null,
  primary key (import_id, place)
);

create index import_rows_by_username on import_rows (import_id, username);
create index import_rows_by_upline on import_rows (import_id, upline) where upline is not null;
create index import_rows_in_order on import_rows (import_id, depth, place);

create table imported_players (
  member_id bigint primary key references members,
  import_id bigint not null references player_imports,
  old_id text,
  -- A keyed hash of the row, by which the same row is known again.
  fingerprint text not null
);

create unique index imported_players_by_old_id on imported_players (lower(old_id));
create index imported_players_of_import on imported_players (import_id, member_id);
create index members_with_keyed_hashes on members (id) where password_hash like '$keyed$%';

update staff_roles set permissions = permissions || '{players.import}' where name = 'manager';
