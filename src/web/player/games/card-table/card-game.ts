import type { MessageDescriptor } from "@lingui/core";
import { type ComponentType, createContext, type ReactNode, useContext } from "react";
import type { PokerTable } from "#contract/poker";
import type { HandKindId, PokerId } from "#maths/poker/games";
import type { OwnHand, View } from "./use-table.ts";

/** All that differs between the screens of the games that a table can deal. */
export interface CardGame {
  kind: HandKindId;
  fewestPlayers: number;
  /** The lobby's lists of cash tables. */
  lists: { gameId: PokerId; title: MessageDescriptor }[];
  stakesName: MessageDescriptor;
  stakesOf(table: PokerTable): string[];
  rakeOf(percent: number, cap: string): MessageDescriptor;
  /** Whether the proof is of the very cards that the record shows. */
  isProofOf(own: OwnHand): boolean;
  Table: ComponentType<{ view: View; isCutOff: boolean }>;
  Rules: ComponentType<{ table: PokerTable | undefined }>;
  /** The children stand between the result and the moves. */
  Record: ComponentType<{ own: OwnHand; children: ReactNode }>;
}

export const CardGameContext = createContext<CardGame | undefined>(undefined);

export function useCardGame(): CardGame {
  const game = useContext(CardGameContext);
  if (!game) throw new Error("This belongs inside a CardGameScreen");
  return game;
}
