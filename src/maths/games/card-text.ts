const SUITS: Record<string, string> = { C: "♣", D: "♦", H: "♥", S: "♠" };

/** A card such as "TH", as 10♥. */
export function cardText([rank = "", suit = ""]: string): string {
  return (rank === "T" ? "10" : rank) + SUITS[suit];
}
