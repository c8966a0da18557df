import type { Game, VendorSorting } from "#contract/catalog";

const VIETNAM_LOTTERY = "TCG_LOTTO_VN";
const THAI_LOTTERY = "TCG_SEA";

/** Elott if a lottery vendor is mapped to ELOTT or nothing is mapped at all, and Lott otherwise. */
export function prizeModeOf(mapping: VendorSorting[]): "Elott" | "Lott" {
  const vendorsOf = (category: string): string[] =>
    mapping
      .filter((entry) => entry.gameCategory === category)
      .flatMap((entry) => entry.vendorNames.map((vendor) => vendor.vendorCode));
  const instant = vendorsOf("ELOTT");
  if (instant.length === 0 && vendorsOf("LOTT").length === 0) return "Elott";
  return instant.includes(VIETNAM_LOTTERY) || instant.includes("LOTT") ? "Elott" : "Lott";
}

export function isLottery({ vassalage, gameType }: Game): boolean {
  return (
    [VIETNAM_LOTTERY, THAI_LOTTERY].includes(vassalage) || ["LOTT", "ELOTT"].includes(gameType)
  );
}

/** Two vendors open their own lobby. Any other lottery game goes to the launch page. */
export function lotteryUrl({ vassalage, gameType, gameId }: Game, prizeMode: string): string {
  if (vassalage === VIETNAM_LOTTERY)
    return `/m/lottery?vassalage=${vassalage}&prize_mode=${prizeMode}`;
  if (vassalage === THAI_LOTTERY) return `/m/lottery?vassalage=${vassalage}&prize_mode=SEA`;
  const playType = gameType === "ELOTT" ? "ent" : "trad";
  const query = new URLSearchParams({ playType, gameId, prize_mode: prizeMode, pageBack: "home" });
  return `/m/launchGame?${query}`;
}
