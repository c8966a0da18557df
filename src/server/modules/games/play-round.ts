import { gameUnavailable } from "#modules/catalog";
import { loadActiveSeeds } from "#modules/fairness";
import { memberCaller, readAmount, retryOf } from "#modules/ledger";
import type { Bettor } from "#modules/members";
import { settingsOf } from "#modules/site";
import { type Bet, type Product, placeBet, type Receipt } from "#modules/wagers";
import { readInput } from "#platform/http/read-input";
import type { Platform } from "#platform/platform";
import { isRefusal, type Refusal } from "#platform/refusal";
import type { HouseGame } from "./house-game.ts";
import { houseGames } from "./registry.ts";
import { loadSlotPace, paceSettings } from "./slot-pace.ts";

interface Play {
  game: HouseGame;
  choice: unknown;
  shortestSlotRound: number;
}

const gamesById = new Map(houseGames.map((game) => [game.listing.gameId, game]));

const instantRounds: Product<Play> = {
  name: "instant rounds",
  async load({ tx, keyring, now }, bets) {
    const spins = bets.filter((bet) => bet.details.game.isSlot);
    const seeds = await loadActiveSeeds(tx, keyring, bets.map(memberOf));
    const pace = await loadSlotPace(tx, spins.map(memberOf), now);

    return {
      decide({ bettor: { memberId }, stake, details: { game, choice, shortestSlotRound } }) {
        const tooSoon = game.isSlot ? pace.check(memberId, shortestSlotRound) : undefined;
        const draw = tooSoon ?? seeds.draw(memberId);
        if (isRefusal(draw)) return draw;
        if (game.isSlot) pace.record(memberId);

        const { floats, seedPairId, nonce } = draw;
        const fairness = { mathsVersion: game.mathsVersion, seedPairId, nonce };
        return { bet: choice, result: game.play(floats, stake, choice), fairness };
      },
      async write() {
        await seeds.save();
        await pace.save();
      },
    };
  },
};

function memberOf(bet: Bet): bigint {
  return bet.bettor.memberId;
}

export async function playRound(
  platform: Platform,
  bettor: Bettor,
  { gameId, stake: typedStake, bet }: { gameId: string; stake: string; bet?: unknown },
  retryKey: string,
): Promise<Receipt | Refusal> {
  const game = gamesById.get(gameId);
  if (!game) return gameUnavailable();
  const stake = readAmount(platform, typedStake, "stake");
  if (isRefusal(stake)) return stake;
  const choice = readInput(game.choice, bet ?? {}, "bet");
  if (isRefusal(choice)) return choice;

  const retry = retryOf(memberCaller(bettor.memberId), retryKey, "play", [gameId, stake, choice]);
  const shortestSlotRound = settingsOf(platform, paceSettings).shortestSlotRoundMilliseconds;
  const details = { game, choice, shortestSlotRound };
  return placeBet(platform, instantRounds, { bettor, gameId, stake, retry, details });
}
