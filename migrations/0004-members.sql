create table members (
  id bigint generated always as identity primary key,
  public_id text not null unique,
  username text not null unique,
  password_hash text,
  type smallint not null,
  status text not null default 'active' check (status in ('active', 'locked', 'closed')),
  must_change_password boolean not null default false,
  nickname text,
  birthday date,
  terms_version text,
  is_demo boolean not null default false,
  created_at timestamptz not null,
  last_login_at timestamptz
);

create table sessions (
  id bigint generated always as identity primary key,
  token_hash text not null unique,
  member_id bigint not null references members,
  address text not null,
  user_agent text not null,
  created_at timestamptz not null,
  last_active_at timestamptz not null,
  ended_at timestamptz
) with (fillfactor = 80);

create index sessions_of_member on sessions (member_id, id);

-- Kept by the hash of what was typed, whether or not such an account exists.
create table login_failures (
  identifier_hash text primary key,
  failed_at timestamptz[] not null default '{}',
  locked_until timestamptz,
  updated_at timestamptz not null
);
