create table compliance_cases (
  id bigint generated always as identity primary key,
  member_id bigint not null references members,
  title text not null,
  owner text,
  due_on date not null,
  report text check (report in ('covered', 'suspicious')),
  grounds text not null default '',
  status text not null default 'open' check (status in ('open', 'filed', 'dismissed')),
  filing_reference text check ((status = 'filed') = (filing_reference is not null)),
  -- The report's rows as they stood when it was filed.
  sealed_report text,
  opened_at timestamptz not null,
  closed_at timestamptz check ((status = 'open') = (closed_at is null)),
  version integer not null default 1
);

create index compliance_cases_of_member on compliance_cases (member_id, id);
create index compliance_cases_by_status on compliance_cases (status, id);

create table compliance_case_payments (
  case_id bigint not null references compliance_cases,
  reference text not null references watched_payments,
  primary key (case_id, reference)
);

create index compliance_case_payments_by_reference on compliance_case_payments (reference);

create table compliance_case_notes (
  id bigint generated always as identity primary key,
  case_id bigint not null references compliance_cases,
  author text not null,
  text text not null,
  written_at timestamptz not null
);

create index compliance_case_notes_of_case on compliance_case_notes (case_id, id);

create trigger compliance_case_notes_append_only
  before update or delete or truncate on compliance_case_notes
  for each statement execute function refuse_change();

alter table compliance_alerts
  add case_id bigint references compliance_cases,
  -- The references of the payments that raised it.
  add payments text[] not null default '{}';

create index compliance_alerts_of_case on compliance_alerts (case_id) where case_id is not null;

update staff_roles set permissions = permissions || '{compliance.cases, compliance.privacy}'
where name in ('manager', 'compliance') and 'compliance.alerts' = any(permissions);
