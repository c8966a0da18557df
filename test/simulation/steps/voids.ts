import { type Bet, endBets } from "../model/bets.ts";
import { isRefused, type Model, ownedBy, type Refusals, type Staff } from "../model/model.ts";
import { sizeOf, sum } from "../model/money.ts";
import { actsAlone, type Proposal } from "../model/second-person.ts";
import { GROUP_OF_GAME } from "../model/settings.ts";
import { madeAt, needed, reason, stepKind } from "../step.ts";
import { expectFields, type World } from "../world.ts";

type Decision = NonNullable<Proposal["round"]>;

/** A vendor's bet goes with its wins, and a table bet with the player's others on that round. */
function voidedWith(model: Model, bet: Bet): Bet[] {
  const isBeside = (other: Bet) =>
    GROUP_OF_GAME[other.gameId] === "live" &&
    other.gameId === bet.gameId &&
    other.sharedRound === bet.sharedRound;
  const beside = ownedBy(model.bets, bet.member).filter(isBeside);
  const rounds = new Set([...(bet.atVendor?.furtherWins ?? []), ...beside, bet]);
  return [...rounds].filter(({ status }) => status !== "refunded");
}

function gainOf(model: Model, { bet, action }: Decision): bigint {
  if (action === "lost") return -bet.stake;
  return sum(voidedWith(model, bet), (round) => round.stake - round.payout);
}

function refusalsOf({
  bet: { status, gameId, atVendor, wasReversed },
  action,
}: Decision): Refusals {
  if (action === "lost") return { round_not_open_at_vendor: status !== "open" || !atVendor };
  const group = atVendor ? undefined : GROUP_OF_GAME[gameId];
  return {
    round_already_undone: status === "refunded" || !!wasReversed,
    round_is_ticket: group === "lottery",
    round_is_sports_bet: group === "sports",
    round_not_paid: status === "open" && (group === "live" || group === "bingo"),
    round_in_play: status === "open" && !atVendor,
  };
}

function carryOut(model: Model, { bet, action }: Decision): void {
  const ended = action === "lost" ? [bet] : voidedWith(model, bet);
  endBets(
    model,
    ended.map((round) => [round, action === "lost" ? 0n : "refund"]),
  );
  for (const proposal of model.proposals) {
    if (proposal.round && ended.includes(proposal.round.bet)) proposal.isDecided = true;
  }
}

async function propose(world: World, staff: Staff, round: Decision): Promise<void> {
  const { model, step } = world;
  const { bet, action } = round;
  const path = `/admin/api/rounds/${bet.roundId}`;
  const reply = await world.ask<object>(
    staff,
    `POST ${path}/${action}`,
    { reason },
    {
      ...refusalsOf(round),
      round_awaits_second_person: model.proposals.some(
        (one) => one.round?.bet === bet && !one.isDecided,
      ),
    },
  );
  const change = gainOf(model, round);
  const isAlone = actsAlone(model, staff, bet.member, sizeOf(change));
  expectFields("A void", { status: isAlone ? "made" : "waiting" }, reply);
  if (isAlone) return carryOut(model, round);

  const { waitingVoid } = await world.read<{ waitingVoid: { id: string } }>(staff, `GET ${path}`);
  model.proposals.push({
    step,
    id: waitingVoid.id,
    staff,
    member: bet.member,
    change,
    round,
    isDecided: false,
  });
}

export const voidRound = stepKind({
  weight: 11,
  choose(dice, { bets, settings }) {
    const known = bets.filter(({ roundId, stake }) => roundId && stake > 0n);
    const isVoidable = (bet: Bet) => !isRefused(refusalsOf({ bet, action: "void" }));
    const large = known.filter(({ stake, payout }) => sizeOf(stake - payout) > settings.aloneUpTo);
    const jackpots = known.filter((bet) => bet.jackpot && isVoidable(bet));
    const usual = dice.chance(35) ? large : known;
    return {
      bet: dice.mostly(jackpots.length > 0 && dice.chance(30) ? jackpots : usual, isVoidable).step,
      staff: dice.staff(),
    };
  },
  take: (world, { bet, staff }) =>
    propose(world, staff, { bet: madeAt(world.model.bets, bet), action: "void" }),
});

export const closeAsLost = stepKind({
  weight: 8,
  choose(dice, { bets }) {
    const atVendor = bets.filter(({ atVendor, stake }) => atVendor && stake > 0n);
    return {
      bet: dice.mostly(atVendor, ({ status }) => status === "open").step,
      staff: dice.staff(),
    };
  },
  take: (world, { bet, staff }) =>
    propose(world, staff, { bet: madeAt(world.model.bets, bet), action: "lost" }),
});

export const decideVoid = stepKind({
  weight: 20,
  choose: (dice, { proposals }) => ({
    proposal: dice.mostly(
      proposals.filter(({ round }) => round),
      ({ isDecided }) => !isDecided,
    ).step,
    staff: dice.staff(),
    approve: dice.chance(80),
  }),
  async take(world, { staff, approve, ...choices }) {
    const { model } = world;
    const proposal = madeAt(model.proposals, choices.proposal);
    const round = needed(proposal.round);
    const onApproval = {
      needs_second_person: proposal.staff === staff,
      round_changed: isRefused(refusalsOf(round)) || gainOf(model, round) !== proposal.change,
    };
    await world.ask(
      staff,
      `POST /admin/api/voids/${proposal.id}/decision`,
      { approve, reason },
      {
        void_decided: proposal.isDecided,
        ...(approve && onApproval),
      },
    );
    proposal.isDecided = true;
    if (approve) carryOut(model, round);
  },
});
