import { useLingui } from "@lingui/react/macro";
import { useQuery } from "@tanstack/react-query";
import type { listBetIds, Slip } from "#contract/tables";
import { cardOf } from "#maths/games/bingo/bingo";
import { isBingoId } from "#maths/games/bingo/definition";
import { isTableId } from "#maths/games/table-games";
import { hashBetIds } from "#maths/shared-round";
import type { RoundDetail } from "#player/session/use-round.ts";
import { api } from "#shared/api.ts";

interface TableFindings {
  findings: { holds: boolean; text: string }[];
  /** What could not be checked yet, and why. */
  caveat?: string;
}

async function fetchBetIds(gameId: string, round: number): Promise<string[]> {
  const ids: string[] = [];
  let cursor: string | undefined;
  do {
    const page = await api<typeof listBetIds>("GET /wps/tables/:gameId/rounds/:round/bets", {
      params: { gameId, round },
      query: { cursor },
    });
    ids.push(...page.list);
    cursor = page.nextCursor ?? undefined;
  } while (cursor);
  return ids;
}

/** The checks that only a table's round has: where its client seed and its bingo cards came from. */
export function useTableFindings(
  { gameId, roundId, bet }: RoundDetail,
  seeds: { serverSeedHash: string; clientSeed: string },
): TableFindings {
  const { t } = useLingui();
  const { data, isError } = useQuery({
    queryKey: ["table-bet-ids", roundId],
    enabled: isTableId(gameId),
    async queryFn() {
      const ids = await fetchBetIds(gameId, (bet as Slip).round);
      return { hash: await hashBetIds([ids]), hasOwnBet: ids.includes(roundId) };
    },
  });
  if (!isTableId(gameId)) return { findings: [] };
  if (!data) {
    const caveat = isError
      ? t`The round's bets did not load, so its client seed is unchecked. Reload to try again.`
      : t`Loading the round's bets, to check its client seed…`;
    return { findings: [], caveat };
  }

  const seedFits = data.hasOwnBet && data.hash === seeds.clientSeed;
  const seedText = seedFits
    ? t`The client seed is the hash of the round's bets, yours among them.`
    : t`The client seed is not the hash of a list of bets that holds yours.`;
  const findings = [{ holds: seedFits, text: seedText }];
  if (!isBingoId(gameId)) return { findings };

  const cardsFit = (bet as Slip).chips.every(
    ({ card }, index) => String(card) === String(cardOf(seeds.serverSeedHash, roundId, index + 1)),
  );
  const cardsText = cardsFit
    ? t`Your cards follow from that hash and your bet's number.`
    : t`Your cards do not follow from that hash and your bet's number.`;
  return { findings: [...findings, { holds: cardsFit, text: cardsText }] };
}
