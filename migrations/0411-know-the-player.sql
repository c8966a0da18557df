-- Null for an ID that does not expire.
alter table identity_checks add id_expires_on date;

create index identity_checks_expiring on identity_checks (id_expires_on) where status = 'verified';

-- As the browser says: taken with the camera on our page, or chosen as a file.
alter table identity_photos add source text not null default 'file' check (source in ('camera', 'file'));

-- Restricted, sanctioned and politically exposed persons are screened alike.
alter table restricted_persons add list text not null default 'restricted';
alter table restricted_imports add list text not null default 'restricted';
alter table restricted_matches add list text not null default 'restricted';

-- Every version of the terms and of the privacy notice that a member has accepted.
create table legal_acceptances (
  member_id bigint not null references members,
  document text not null check (document in ('terms', 'privacy')),
  version text not null,
  accepted_at timestamptz not null,
  primary key (member_id, document, version)
);

insert into legal_acceptances
select id, document, version, created_at
from members, lateral (values ('terms', terms_version), ('privacy', privacy_version))
  as accepted (document, version)
where version is not null;
