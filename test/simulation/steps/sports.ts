import { type Bet, type Ending, endBets } from "../model/bets.ts";
import { isoOf, MINUTE } from "../model/calendar.ts";
import { isRefused, type Refusals } from "../model/model.ts";
import { pesos } from "../model/money.ts";
import {
  type Match,
  type Score,
  SELECTIONS,
  type Selection,
  slipEnding,
} from "../model/results.ts";
import { passTime } from "../pass-time.ts";
import { madeAt, reason, stepKind } from "../step.ts";
import { chooseStake, placeBet } from "./place-bet.ts";

const DESK = "/admin/api/sports/fixtures";

interface Fixture {
  version: number;
  markets: { selections: { id: string; kind: string; side: string }[] }[];
}

function oddsOf(selection: Selection): string {
  return (Number(SELECTIONS[selection].odds) / 100).toFixed(2);
}

const MARKETS = [
  {
    kind: "winner",
    odds: { home: oddsOf("winner home"), draw: "3.20", away: oddsOf("winner away") },
  },
  {
    kind: "handicap",
    line: "-0.25",
    odds: { home: oddsOf("handicap home"), away: oddsOf("handicap away") },
  },
  { kind: "total", line: "2", odds: { over: oddsOf("total over"), under: oddsOf("total under") } },
];

export const listMatch = stepKind({
  weight: 8,
  choose(dice, { matches, now }) {
    const isNeeded = matches.filter(({ startsAt }) => startsAt > now).length < 2;
    return { minutesAhead: dice.pick(isNeeded ? [60, 600, 3_000] : []) };
  },
  async take(world, { minutesAhead }) {
    const { model, step } = world;
    const startsAt = model.now + minutesAhead * MINUTE;
    const sides = { sport: "football", league: "Cup", home: `Home ${step}`, away: "Visitors" };
    const { id } = await world.ask<{ id: string }>("olga", `POST ${DESK}`, {
      ...sides,
      startsAt: isoOf(startsAt),
      markets: MARKETS,
    });
    const { markets } = await world.read<Fixture>("olga", `GET ${DESK}/${id}`);
    const selections = markets.flatMap((market) => market.selections);
    const selectionIds = Object.fromEntries(
      selections.map((one) => [`${one.kind} ${one.side}`, one.id]),
    );
    model.matches.push({ step, id, startsAt, selectionIds, slips: [] });
  },
});

function refusalsOfLeg({ startsAt, score, isUnconfirmed }: Match, now: number): Refusals {
  return {
    match_started: startsAt <= now || score !== undefined,
    market_suspended: !!isUnconfirmed,
  };
}

export const betOnSports = stepKind({
  weight: 30,
  choose(dice, model) {
    const matches = Array.from({ length: dice.pick([1, 1, 1, 2]) }, () =>
      dice.mostly(model.matches, ({ startsAt, score }) => startsAt > model.now && !score),
    );
    const selections = Object.keys(SELECTIONS) as Selection[];
    const legs = [...new Set(matches)].map(({ step }) => ({
      match: step,
      selection: dice.pick(selections),
    }));
    return { ...chooseStake(dice, model), legs };
  },
  async take(world, { member, stake, ...choices }) {
    const { model } = world;
    const legs = choices.legs.map((leg) => ({ ...leg, match: madeAt(model.matches, leg.match) }));
    const odds = legs.reduce(
      (total, { selection }) => (total * SELECTIONS[selection].odds) / 100n,
      100n,
    );
    const order = {
      member: world.member(member),
      gameId: legs.length === 1 ? ("sports-football" as const) : ("sports-accumulator" as const),
      stake: pesos(stake),
      sharedRound: legs
        .map(({ match }) => match.step)
        .sort()
        .join(" "),
      hasShortOdds: odds < 150n,
    };
    const slip = legs.map(({ match, selection }) => ({
      selectionId: match.selectionIds[selection],
      odds: oddsOf(selection),
    }));
    const { bet } = await placeBet(
      world,
      order,
      "POST /wps/sports/bets",
      { stake, legs: slip },
      legs.map(({ match }) => refusalsOfLeg(match, model.now)).find(isRefused) ?? {},
    );
    for (const { match } of legs) match.slips.push({ bet, legs });
  },
});

function endingsOf({ slips }: Match): [Bet, Ending][] {
  return slips.map(({ bet, legs }) => [bet, slipEnding(bet.stake, legs)]);
}

/** A first score, a correction or a void. */
export const enterScore = stepKind({
  weight: 9,
  choose(dice, { matches }) {
    const backed = matches.filter(({ slips }) => slips.length > 0);
    const { step } = dice.chance(60)
      ? dice.mostly(backed, ({ score }) => !score)
      : dice.pick(backed);
    const score: Score = dice.chance(15) ? "void" : { home: dice.below(3), away: dice.below(3) };
    return {
      match: step,
      score,
      isEarly: dice.chance(40),
      confirmer: dice.chance(90) ? ("otto" as const) : ("olga" as const),
    };
  },
  async take(world, { score, isEarly, confirmer, ...choices }) {
    const { model } = world;
    const match = madeAt(model.matches, choices.match);
    if (!isEarly) await passTime(world, match.startsAt - model.now);
    const path = `${DESK}/${match.id}`;
    const { version } = await world.read<Fixture>("olga", `GET ${path}`);
    await world.ask(
      "olga",
      `POST ${path}/result`,
      { result: score, reason, version },
      {
        match_is_void: match.score === "void",
        match_not_started: score !== "void" && model.now < match.startsAt,
        score_unchanged: JSON.stringify(score) === JSON.stringify(match.score),
      },
    );
    match.isUnconfirmed = true;
    await world.ask(
      confirmer,
      `POST ${path}/confirm`,
      { version: version + 1 },
      {
        score_needs_second_person: confirmer === "olga",
      },
    );
    match.isUnconfirmed = false;
    match.score = score;
    endBets(model, endingsOf(match));
  },
});
