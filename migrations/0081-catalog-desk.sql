alter table vendors add column version integer not null default 1;

alter table games
  add column version integer not null default 1,
  -- False for an imported game until the code that runs it lists it.
  add column launchable boolean not null default true,
  add constraint enabled_games_launch check (launchable or not enabled);
