import { useFormat } from "#player/session/use-format.ts";

/** Money without ".00", where the felt has no room for it. */
export function useShowChips(): (amount: string | bigint) => string {
  const { money } = useFormat();
  return (amount) => money(amount).replace(/\.00$/, "");
}
