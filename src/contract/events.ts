/**
 * Every event and its payload. An event is saved in the transaction that causes it,
 * and each area adds its own by declaration merging.
 */
export interface Events {
  /** One event for each batch of bets. */
  "rounds.settled": { roundIds: string[] };
}
