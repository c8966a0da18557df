-- Null for a member who has accepted no version of the notice.
alter table members add privacy_version text;

-- Without spaces or punctuation too, so that "De la Cruz" finds "Delacruz".
create function plain_name(name text) returns text language sql immutable parallel safe
return translate(fold_text(name), $$ '.,-$$, '');

create index members_by_legal_name on members using gin (plain_name(payee_name) gin_trgm_ops)
  where payee_name is not null;
