import { defineRefusals } from "#platform/refusal";

export const refuse = defineRefusals({
  agents_only: { status: 403, message: "This is for agents only." },
  team_member_unknown: {
    status: 404,
    field: "username",
    message: "No member has this username.",
  },
  not_in_team: { status: 404, message: "No agent in your team has this username." },
  not_direct_downline: {
    status: 404,
    field: "username",
    message: "None of your direct downlines has this username.",
  },
  not_an_agent: { status: 422, field: "username", message: "{name} is not an agent." },
  not_a_top_agent: {
    status: 422,
    field: "username",
    message: "{name} is not a top agent. The house has contracts with top agents only.",
  },
  downline_not_activated: {
    status: 409,
    message: "This member has not yet set a password and agreed to the terms.",
  },
  team_cycle: {
    status: 422,
    field: "upline",
    message: "A member cannot be placed under themselves or under their own team.",
  },
  team_too_deep: { status: 422, message: "A team has at most {limit} levels of agents." },
  team_period_invalid: {
    status: 400,
    field: "to",
    message: "Choose from 1 to {limit} days, with the first day first.",
  },
  rate_above_upline: {
    status: 422,
    message: "The {group} rate can be at most {limit}%, which is the upline's own.",
  },
  rates_above_ceiling: {
    status: 422,
    message:
      "{name}: the VIP rebate, agent's rebate and salaries on {group} would come to {total}%. Above {limit}%, betting for them alone could pay.",
  },
  edge_above_own_games: {
    status: 422,
    message:
      "The smallest edge on {group} can be at most {limit}%, which the built-in games allow.",
  },
  contract_term_impossible: { status: 422, message: "{term}: {problem}." },
  contract_needs_own: {
    status: 422,
    message: "You can offer this kind of contract once you have accepted one yourself.",
  },
  contract_not_found: { status: 404, message: "There is no such contract." },
  contract_changed: {
    status: 409,
    message: "This offer has just been changed. Please read the new terms.",
  },
  contract_closed: { status: 409, message: "This is no longer open." },
  statement_not_found: { status: 404, message: "There is no such statement." },
  statement_decided: { status: 409, message: "This statement is not waiting for approval." },
});
