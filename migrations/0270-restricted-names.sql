alter table restricted_persons
  -- A year, or a year and a month, where the list gives no more.
  add partial_birthday text,
  -- Finds an entry that has no full birthday. Null until the server has worked it out.
  add name_pairs text[];

create index restricted_by_name_pair on restricted_persons using gin (name_pairs)
  with (fastupdate = off);
create index restricted_unprepared on restricted_persons (fingerprint) where name_pairs is null;

-- A listed ID number with more or fewer leading zeros.
create table restricted_id_forms (
  other_hash text not null,
  listed_hash text not null,
  primary key (other_hash, listed_hash)
);

alter table restricted_matches
  alter listed_birthday type text using to_char(listed_birthday, 'YYYY-MM-DD');
