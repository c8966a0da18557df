create table api_keys (
  id bigint generated always as identity primary key,
  name text not null,
  token_hash text not null unique,
  -- Its last characters, to tell it from others in a script's settings.
  hint text not null,
  permissions text[] not null,
  staff_id bigint not null references staff,
  created_at timestamptz not null,
  expires_at timestamptz not null,
  revoked_at timestamptz,
  last_used_at timestamptz,
  last_address text
);

-- The audit log knows a key by its name, so a name is never used again.
create unique index api_keys_by_name on api_keys (lower(name));
