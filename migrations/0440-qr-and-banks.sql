-- The text of a QR code that a provider gave for the player to pay.
alter table deposits add qr_code text;

-- The banks that a provider pays to, as it last listed them.
create table payout_banks (
  provider text not null,
  code text not null,
  name text not null,
  minimum bigint,
  maximum bigint,
  primary key (provider, code)
);

-- Set where the bank was picked from a provider's list. A bank that was typed is paid by hand.
alter table payout_accounts add bank_provider text, add bank_code text;
