declare module "phe" {
  const phe: {
    /** Five to seven cards such as "Ah". The value runs from 1, a royal flush, to 7462. */
    evaluateCards(cards: string[]): number;
    /** From 0, a straight flush, to 8, a high card. */
    handRank(value: number): number;
  };
  export default phe;
}
