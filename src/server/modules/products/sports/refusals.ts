import { defineRefusals } from "#platform/refusal";

const onLegs = { status: 409, field: "legs" };
const onMarkets = { status: 422, field: "markets" };

export const refuse = defineRefusals({
  selection_unknown: { status: 404, field: "legs", message: "There is no selection {id}." },
  legs_share_match: {
    ...onLegs,
    status: 422,
    message: "An accumulator takes one selection from each match. Place these as singles.",
  },
  leg_odds_unreadable: {
    ...onLegs,
    status: 422,
    message: "“{odds}” is not decimal odds, such as 1.90.",
  },
  match_started: { ...onLegs, message: "Betting on {match} has closed." },
  market_suspended: { ...onLegs, message: "This market on {match} is suspended." },
  odds_changed: {
    ...onLegs,
    message: "The odds on {match} are now {odds}. Accept them to place the bet.",
  },
  selection_full: {
    status: 409,
    field: "stake",
    message: "The most that we can take on {match} in this bet is {left}.",
  },

  sports_bet_not_found: { status: 404, message: "This bet is not among yours." },
  bet_not_open: { status: 409, message: "This bet has already ended." },
  cash_out_bonus_stake: { status: 409, message: "A bet with bonus money cannot be cashed out." },
  cash_out_unavailable: {
    status: 409,
    message: "This bet has no cash-out offer now. A match may have started or be suspended.",
  },
  cash_out_changed: {
    status: 409,
    field: "amount",
    message: "The offer is now {offer}. Accept it to cash out.",
  },

  feed_not_connected: { status: 409, message: "No odds feed is connected. Set ODDS_API_KEY." },
  feed_league_unknown: {
    status: 422,
    field: "leagues",
    message: "The feed has no basketball, football or boxing league “{key}”.",
  },
  feed_stale_too_soon: {
    status: 422,
    field: "staleMinutes",
    message: "Prices would go stale between readings. Let them stand for longer than that.",
  },
  question_needs_result: { status: 409, message: "Enter the score, or void the match." },
  question_not_open: { status: 409, message: "The feed has no question about this match." },

  fixture_not_found: { status: 404, message: "There is no such fixture." },
  market_not_found: { status: 404, message: "This fixture has no such market." },
  fixture_name_wrong: { status: 422, message: "“{title}” must have 1 to {limit} characters." },
  fixture_same_sides: { status: 422, field: "away", message: "Home and away must differ." },
  fixture_start_wrong: {
    status: 422,
    field: "startsAt",
    message: "The start, {start}, must be in the future and within a year.",
  },
  fixture_exists: { status: 409, message: "{match} is already listed on that day." },
  fixture_closed: {
    status: 409,
    message: "{match} has started or has a result, so it cannot be changed.",
  },
  fixture_has_bets: {
    status: 409,
    message: "Bets stand on {match}, so its sport and sides cannot change. Void it instead.",
  },
  markets_miscounted: { ...onMarkets, message: "A fixture has 1 to {limit} markets." },
  market_not_in_sport: { ...onMarkets, message: "{market} is not offered in this sport." },
  market_twice: { ...onMarkets, message: "{market} is given twice." },
  market_line_wrong: {
    ...onMarkets,
    message: "The {kind} line “{line}” must be in steps of 0.25 up to 500, such as {example}.",
  },
  market_odds_wrong: {
    ...onMarkets,
    message: "{market}: the {side} odds “{odds}” must be from 1.01 to 1000, such as 1.90.",
  },
  market_odds_missing: { ...onMarkets, message: "{market}: the {side} odds are missing." },
  market_side_unknown: { ...onMarkets, message: "{market} has no {side} odds in this sport." },
  market_gives_away: {
    ...onMarkets,
    message: "{market}: backing every side at these odds would always win. Shorten one.",
  },

  match_not_started: { status: 409, message: "A match has no score before it starts." },
  match_is_void: { status: 409, message: "This match is void, which is final." },
  bout_score_wrong: {
    status: 422,
    message: "A bout's result is 1–0, 0–1 or 0–0, with the rounds completed.",
  },
  score_unchanged: { status: 409, message: "That is already the result." },
  score_not_entered: { status: 409, message: "No result awaits confirmation." },
  score_needs_second_person: {
    status: 403,
    message: "You entered this result, so someone else must confirm it.",
  },

  fixture_import_has_problems: {
    status: 422,
    field: "file",
    message: "No fixture was imported. Bad rows: {count}. The first is row {row}: {problem}",
  },
  fixture_zone_unclear: {
    status: 422,
    field: "file",
    message:
      "The file gives its times in “{zone}”, which is not one clear time zone. Give “Time zone” one value, such as Asia/Manila or GMT+8.",
  },
  fixture_import_outdated: {
    status: 409,
    message: "The fixtures have changed since this file was checked. Check it again.",
  },
});
