import type { Levy, Play, Rates } from "#contract/admin/reports";
import { atLeastZero, type Money, pesos, scale, toDecimal } from "#maths/money";

/** The revenue that levies are taken of. A loss owes nothing. */
export function leviedRevenue(play: Play, { countsBonusPlay }: Rates): Money {
  return atLeastZero(pesos(countsBonusPlay ? play.grossRevenue : play.cashRevenue));
}

export function percentOf(revenue: Money, percent: string): Money {
  return scale(revenue, pesos(percent), pesos("100"));
}

function atLeast(minimum: string, computed: Money): Pick<Levy, "computed" | "minimum" | "due"> {
  const due = computed > pesos(minimum) ? toDecimal(computed) : minimum;
  return { computed: toDecimal(computed), minimum, due };
}

/** The regulator's share first, which is the sum over the game types. */
export function listLevies(total: Play, share: Money, rates: Rates): Levy[] {
  const base = leviedRevenue(total, rates);
  return [
    { name: "Regulator's share", base: null, percent: null, ...atLeast(rates.minimumShare, share) },
    ...rates.levies.map(({ name, percent, minimum }) => ({
      name,
      base: toDecimal(base),
      percent,
      ...atLeast(minimum, percentOf(base, percent)),
    })),
  ];
}
