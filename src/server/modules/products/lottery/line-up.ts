import type { LotteryKind } from "#maths/lottery/lotteries";
import { pesos } from "#maths/money";
import {
  addListings,
  coverOf,
  type GameListing,
  type VendorListing,
} from "#modules/people/catalogue";
import type { Sql } from "#platform/database/sql";

const DAILY = 1_440;

const vendors: Record<LotteryKind, VendorListing> = {
  five: { code: "LOTT", displayName: "Five Digits", accountType: "EH" },
  vietnam: { code: "TCG_LOTTO_VN", displayName: "Lotus 27", accountType: "EH" },
  thai: { code: "TCG_SEA", displayName: "Siam Six", accountType: "EH" },
};

const tempos = [
  { suffix: "1m", label: "1 Min", everyMinutes: 1, closeSeconds: 5 },
  { suffix: "5m", label: "5 Min", everyMinutes: 5, closeSeconds: 15 },
  { suffix: "daily", label: "Daily", everyMinutes: DAILY, closeSeconds: 600 },
];

/** Every lottery at every tempo. Staff change schedules and limits from there. */
const lineUp = Object.entries(vendors).flatMap(([kind, vendor]) =>
  tempos.map((tempo) => ({
    ...tempo,
    gameId: `${kind}-${tempo.suffix}`,
    kind: kind as LotteryKind,
    vendor,
  })),
);

export function kindOf(gameId: string): LotteryKind | undefined {
  return lineUp.find((game) => game.gameId === gameId)?.kind;
}

function listingOf({ gameId, vendor, label, everyMinutes }: (typeof lineUp)[number]): GameListing {
  return {
    gameId,
    vendorCode: vendor.code,
    gameType: everyMinutes === 1 ? "ELOTT" : "LOTT",
    classify: "",
    name: `${vendor.displayName} ${label}`,
    iconUrl: coverOf(gameId),
    minStake: pesos("1"),
    maxStake: pesos("50000"),
    hot: false,
  };
}

export async function addLineUp(db: Sql): Promise<void> {
  await addListings(db, Object.values(vendors), lineUp.map(listingOf));
  const games = lineUp.map(({ gameId, kind, everyMinutes, closeSeconds }) => ({
    gameId,
    kind,
    everyMinutes,
    closeSeconds,
    drawMinute: 21 * 60,
    minLineStake: pesos("1"),
    maxLineStake: pesos("10000"),
    liabilityCap: pesos("1000000"),
  }));
  await db
    .insertInto("lotteryGames")
    .values(games)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}
