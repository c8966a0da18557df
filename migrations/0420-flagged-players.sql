-- Set while a player shows signs of harm. They get no offers and no marketing.
alter table safeguards add is_flagged boolean not null default false;
