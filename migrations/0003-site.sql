create table settings (
  section text primary key,
  value jsonb not null,
  version integer not null
);

create table demo_seeds (
  name text primary key
);
