import type { Game } from "#contract/catalog";

const VIETNAM_LOTTERY = "TCG_LOTTO_VN";
const THAI_LOTTERY = "TCG_SEA";

export function isLottery({ vassalage, gameType }: Game): boolean {
  return (
    [VIETNAM_LOTTERY, THAI_LOTTERY].includes(vassalage) || ["LOTT", "ELOTT"].includes(gameType)
  );
}

/** Two vendors open their own lobby. Any other lottery game goes to the launch page. */
export function lotteryUrl({ vassalage, gameType, gameId }: Game, prizeMode: string): string {
  if (vassalage === VIETNAM_LOTTERY) {
    return `/m/lottery?vassalage=${vassalage}&prize_mode=${prizeMode}`;
  }
  if (vassalage === THAI_LOTTERY) return `/m/lottery?vassalage=${vassalage}&prize_mode=SEA`;
  const playType = gameType === "ELOTT" ? "ent" : "trad";
  const query = new URLSearchParams({ playType, gameId, prize_mode: prizeMode, pageBack: "home" });
  return `/m/launchGame?${query}`;
}
