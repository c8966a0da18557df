alter table withdrawals
  -- For staff alone: why a payout failed, or what is odd about one that is still being sent.
  add provider_answer text,
  add sent_at timestamptz;

update withdrawals set sent_at = created_at where status = 'sending';

update withdrawals set provider_answer = note, note = 'Our payment service could not complete it.'
where provider <> 'manual' and note ~ '^The provider answered \w+\.$';

-- A provider has a row until its missed days are made up.
create table reconciliation_failures (
  provider text primary key,
  day date not null,
  cause text not null,
  failed_at timestamptz not null
);
