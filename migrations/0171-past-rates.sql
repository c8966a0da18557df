-- The rate that an agent had until a change, so that a reversal takes back what its bet earned.
create table past_agent_rates (
  id bigint generated always as identity primary key,
  agent_id bigint not null references members,
  game_group text not null,
  rate integer not null,
  until timestamptz not null
);

create index past_agent_rates_of_agent on past_agent_rates (agent_id, game_group, until);
create index past_agent_rates_changes on past_agent_rates (until);

-- These settled during their member's break. No team counted them, so none gives them back.
create table uncounted_rounds (round_id bigint primary key);
