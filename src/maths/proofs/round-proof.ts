import { beaconRoundAfter, hiddenUntil, randomnessOf, type SignedBeacon } from "../beacon.ts";
import { floatsOf, hashSeed, type RoundSeeds } from "../fairness.ts";
import { cardOf } from "../games/bingo/bingo.ts";
import { isBingoId } from "../games/bingo/definition.ts";
import { isTableId } from "../games/table-games.ts";
import { LOTTERY_KINDS } from "../lottery/lotteries.ts";
import type { Numbers } from "../lottery/plays.ts";
import { type SoldLine, scoreTicket } from "../lottery/tickets.ts";
import { pesos } from "../money.ts";
import { outcomeDraws } from "../outcomes.ts";
import { replayRound, type Verdict } from "../replay-round.ts";
import { SHARED_NONCE } from "../shared-round.ts";
import type { StoredChips } from "../tables/table-game.ts";
import { timesOf } from "../tables/timetable.ts";
import { isBeaconSigned } from "../verify-beacon.ts";
import type { Finding } from "./findings.ts";

/** All that is needed to check a round, with no server. Amounts are decimal strings. */
export interface RoundProof extends RoundSeeds {
  kind: "round";
  /** As `verify-round --game` takes it. */
  game: string;
  mathsVersion: number;
  serverSeedHash: string;
  /** Left out for a round on a player's own seeds. */
  shared?: SharedPart;
  /** Left out for a shared round as anyone may see it. */
  bet?: BetPart;
}

interface SharedPart {
  name: string;
  closesAt: string;
  /** Of a lottery draw. */
  drawsAt?: string;
  drawn?: unknown;
  beacon?: SignedBeacon;
  /** In a round without a beacon: rising, and joined by commas. */
  betIds?: string;
}

interface BetPart {
  id: string;
  stake: string;
  payout: string;
  choice?: unknown;
  outcome?: unknown;
}

export type RoundClaim =
  "seed" | "beacon" | "beaconTime" | "betIds" | "cards" | "outcome" | "payout";

export interface RoundCheck {
  findings: Finding<RoundClaim>[];
  /** What the seeds give: the bet's outcome if there is one, and otherwise the draw. */
  outcome: unknown;
  verdict?: Verdict;
}

/** Throws if the game or its version is unknown here, or the bet is not of that game's form. */
export function checkRoundProof(proof: RoundProof): RoundCheck {
  const { game, mathsVersion, shared, bet } = proof;
  const draw = outcomeDraws.get(game)?.[mathsVersion - 1];
  if (!draw || !(shared || bet)) throw new Error(`The proof's game ${game} cannot be replayed`);
  const drawn = draw(floatsOf(proof));
  const verdict = bet && replayBet(proof, bet, drawn);
  const isDrawnSo = !shared || JSON.stringify(drawn) === JSON.stringify(shared.drawn);

  const findings: Finding<RoundClaim>[] = [
    { claim: "seed", holds: hashSeed(proof.serverSeed) === proof.serverSeedHash },
    ...checkClientSeed(proof),
    ...(bet && isBingoId(game) ? [checkCards(proof, bet)] : []),
    { claim: "outcome", holds: isDrawnSo && verdict?.outcomeMatches !== false },
    ...(verdict ? [{ claim: "payout", holds: verdict.payoutMatches } as const] : []),
  ];
  return { findings, outcome: verdict?.outcome ?? drawn, verdict };
}

function isLottery(game: string): boolean {
  return game.startsWith("lottery-");
}

/** Only these games have stored rounds whose client seed is the hash of their bets' ids. */
function isOlderThanBeacon(game: string): boolean {
  return isLottery(game) || isBingoId(game) || ["baccarat", "roulette", "sic-bo"].includes(game);
}

function checkClientSeed({
  game,
  clientSeed,
  nonce,
  shared,
  bet,
}: RoundProof): Finding<RoundClaim>[] {
  if (!(shared || isLottery(game) || isTableId(game) || game === "crash")) return [];
  const isOnlyNonce = nonce === SHARED_NONCE;
  if (shared?.beacon) {
    const { beacon } = shared;
    const isSeed = isBeaconSigned(beacon) && randomnessOf(beacon.signature) === clientSeed;
    return [
      { claim: "beacon", holds: isOnlyNonce && isSeed },
      { claim: "beaconTime", holds: beacon.round === beaconRoundOf(game, shared) },
    ];
  }
  if (!shared || !isOlderThanBeacon(game)) return [{ claim: "beacon", holds: false }];
  const { betIds = "" } = shared;
  const hasBet = !bet || betIds.split(",").includes(bet.id);
  return [{ claim: "betIds", holds: isOnlyNonce && hasBet && hashSeed(betIds) === clientSeed }];
}

/** One round only will do, or the operator could wait for a later one that suits it. */
function beaconRoundOf(game: string, shared: SharedPart): number | undefined {
  const closesAt = Date.parse(shared.closesAt);
  if (isTableId(game) && timesOf(game, Number(shared.name)).closesAt !== closesAt) return undefined;
  if (!isLottery(game)) return beaconRoundAfter(closesAt);
  return beaconRoundAfter(hiddenUntil(closesAt, Date.parse(shared.drawsAt ?? "")));
}

function checkCards({ serverSeedHash }: RoundProof, { id, choice }: BetPart): Finding<RoundClaim> {
  const holds = (choice as StoredChips).chips.every(
    ({ card }, index) => String(card) === String(cardOf(serverSeedHash, id, index + 1)),
  );
  return { claim: "cards", holds };
}

function replayBet(proof: RoundProof, bet: BetPart, drawn: unknown): Verdict | undefined {
  const { game: gameId, mathsVersion } = proof;
  const [stake, paid] = [pesos(bet.stake), pesos(bet.payout)];
  const kind = LOTTERY_KINDS.find((one) => gameId === `lottery-${one}`);
  if (!kind) {
    const round = { gameId, mathsVersion, stake, payout: paid, bet: bet.choice };
    return replayRound({ ...round, outcome: bet.outcome }, proof);
  }
  const { payout } = scoreTicket(
    kind,
    (bet.choice as { lines: SoldLine[] }).lines,
    drawn as Numbers,
  );
  return { outcome: drawn, payout, outcomeMatches: true, payoutMatches: payout === paid };
}
