-- A renewal waits for review beside the verified check that it will replace.
alter table identity_checks
  add is_renewal boolean not null default false,
  add is_reminded boolean not null default false;

drop index identity_checks_one_standing;
create unique index identity_checks_one_standing on identity_checks (member_id, status)
  where status <> 'rejected';

-- An anonymised member's number is kept as a keyed hash, which no guess can confirm.
drop function phone_digest;
