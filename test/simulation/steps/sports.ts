import { type Bet, type Ending, endBets } from "../model/bets.ts";
import { isoOf, MINUTE } from "../model/calendar.ts";
import { isRefused, type Refusals } from "../model/model.ts";
import { CENTAVO, pesos } from "../model/money.ts";
import {
  cashOutOffer,
  factorOfAll,
  type Match,
  type Score,
  SELECTIONS,
  type Selection,
  slipEnding,
} from "../model/results.ts";
import { passTime } from "../pass-time.ts";
import { madeAt, needed, reason, stepKind } from "../step.ts";
import { expectFields } from "../world.ts";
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
    const placed = { bet, legs };
    for (const { match } of legs) match.slips.push(placed);
  },
});

function inPesos(amount: bigint): string {
  return (Number(amount / CENTAVO) / 100).toFixed(2);
}

/** No break, limit or reality check is asked about. */
export const cashOutSportsBet = stepKind({
  weight: 10,
  choose(dice, { matches, now }) {
    const { bet } = dice.mostly(
      matches.flatMap(({ slips }) => slips),
      ({ bet, legs }) =>
        bet.status === "open" && legs.every(({ match }) => match.score || match.startsAt > now),
    );
    return { bet: bet.step, isOutdated: dice.chance(10) };
  },
  async take(world, { isOutdated, ...choices }) {
    const { model } = world;
    const slips = model.matches.flatMap((match) => match.slips);
    const slip = needed(slips.find(({ bet }) => bet.step === choices.bet));
    const { bet, legs } = slip;
    const decided = legs.filter(({ match }) => match.score);
    const amount = cashOutOffer(slip);
    const asked = amount === 0n || isOutdated ? amount + CENTAVO : amount;
    const receipt = await world.askOnce<object>(
      bet.member,
      "POST /wps/sports/cash-out",
      { betId: bet.roundId, amount: inPesos(asked) },
      {
        bet_not_open: bet.status !== "open",
        cash_out_bonus_stake: bet.cashStake < bet.stake,
        cash_out_unavailable:
          model.settings.disabledGames.has("sports-football") ||
          legs.some(
            ({ match }) => match.isUnconfirmed || (!match.score && match.startsAt <= model.now),
          ),
        cash_out_changed: isOutdated,
      },
    );
    expectFields("A cash-out", { payout: inPesos(amount) }, receipt);
    slip.cashOut = { amount, decided, factor: factorOfAll(decided) };
    bet.isCashedOut = true;
    endBets(model, [[bet, amount]]);
  },
});

function endingsOf({ slips }: Match): [Bet, Ending][] {
  return slips.map((slip) => [slip.bet, slipEnding(slip)]);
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
