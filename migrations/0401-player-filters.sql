-- A saved filter never changes, so an offer's audience changes only when the offer does.
create table player_filters (
  id bigint generated always as identity primary key,
  name text not null,
  conditions json not null,
  saved_by text not null,
  -- A message or an offer that used it still does.
  is_removed boolean not null default false
);

create unique index player_filters_by_name on player_filters (lower(name)) where not is_removed;

alter table promotions add filter_id bigint references player_filters;

alter table broadcasts
  add filter_id bigint references player_filters,
  drop constraint broadcasts_audience_check,
  add check (audience in ('members', 'agents', 'list', 'filter'));
