import { useLingui } from "@lingui/react/macro";
import type { Pattern } from "#maths/games/bingo/bingo";
import { readSpot } from "#maths/tables/table-maths";

/** Names a spot of any table's layout. */
export function useSpotName(): (spot: string) => string {
  const { t } = useLingui();
  return (spot) => {
    const [kind, number] = readSpot(spot);
    const [first, last] = [number * 12 - 11, number * 12];
    const names: Record<string, () => string> = {
      player: () => t`Player`,
      banker: () => t`Banker`,
      dragon: () => t`Dragon`,
      tiger: () => t`Tiger`,
      tie: () => t`Tie`,
      "player-pair": () => t`Player pair`,
      "banker-pair": () => t`Banker pair`,
      number: () => t`Number ${number}`,
      dozen: () => t`${first} to ${last}`,
      column: () => t`Column ${number}`,
      red: () => t`Red`,
      black: () => t`Black`,
      green: () => t`Green`,
      odd: () => t`Odd`,
      even: () => t`Even`,
      low: () => t`1 to 18`,
      high: () => t`19 to 36`,
      small: () => t`Small`,
      big: () => t`Big`,
      total: () => t`Total ${number}`,
      single: () => t`Single ${number}`,
      double: () => t`Double ${number}`,
      triple: () => t`Triple ${number}`,
      "any-triple": () => t`Any triple`,
      card: () => t`Card`,
    };
    return names[kind]?.() ?? spot;
  };
}

export function usePatternNames(): Record<Pattern, string> {
  const { t } = useLingui();
  return {
    line: t`Any line`,
    corners: t`Four corners`,
    stamp: t`Any stamp`,
    diamond: t`Diamond`,
    letterX: t`Letter X`,
    plus: t`Plus`,
    letterZ: t`Letter Z`,
    frame: t`Frame`,
  };
}
