import type { NewTable } from "#contract/admin/poker";
import type { HandKindId } from "#maths/poker/games";

interface KindOnDesk {
  name: string;
  /** What a new table starts with. */
  terms: Omit<NewTable, "kind" | "name" | "isOpen">;
  smallBlind: string;
  bigBlind: string;
  seats: string;
  rake: string;
}

export const kinds: Record<HandKindId, KindOnDesk> = {
  holdem: {
    name: "Hold'em",
    terms: {
      seatCount: 6,
      smallBlind: "5",
      bigBlind: "10",
      minBuyIn: "200",
      maxBuyIn: "1,000",
      rakePercent: 4,
      rakeCap: "30",
      turnSeconds: 20,
    },
    smallBlind: "Small blind",
    bigBlind: "Big blind",
    seats: "2 to 6. Two is heads-up.",
    rake: "0 to 10, of each pot that sees a flop",
  },
  tongits: {
    name: "Tongits",
    terms: {
      seatCount: 3,
      smallBlind: "5",
      bigBlind: "5",
      minBuyIn: "200",
      maxBuyIn: "1,000",
      rakePercent: 4,
      rakeCap: "5",
      turnSeconds: 30,
    },
    smallBlind: "Ante",
    bigBlind: "Stake",
    seats: "Always 3",
    rake: "0 to 10, of what the losers pay",
  },
};
