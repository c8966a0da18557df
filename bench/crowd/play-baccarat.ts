import type { OwnBet, OwnTableNews, TableNews } from "#contract/tables";
import { drawTimeOf, nextMomentOf } from "#maths/tables/timetable";
import { anyOf } from "./crowded-site.ts";
import { type Player, SITTING, WALLET } from "./player.ts";

type Bets = Pick<OwnBet, "betId" | "status">[];

/** One bet in every round, at any moment but the last second. */
export async function playBaccarat(player: Player): Promise<void> {
  const page = new TablePage(player);
  const watch = player.hasOldPages ? undefined : "table:baccarat";
  await player.phone.listen((kind, data) => page.hear(kind, data), watch);
  await page.look();
}

class TablePage {
  #table: TableNews | undefined;
  #bets: Bets = [];
  #plannedRound = 0;
  /** Of the round that the open bet is on. */
  #paysAt: number | undefined;
  #cancelLook = (): void => undefined;

  constructor(readonly player: Player) {}

  hear(kind: string, data: string): void {
    if (kind === "shared") this.#showRounds(JSON.parse(data));
    if (kind === "own") this.#showBets((JSON.parse(data) as OwnTableNews).bets);
    if (data !== "wallet") return;
    void this.player.phone.call(WALLET);
    void this.look();
  }

  async look(): Promise<void> {
    this.#cancelLook();
    const view = await this.player.phone.ask<TableNews & { bets: Bets }>(
      "GET /wps/tables/view?gameId=baccarat",
    );
    if (this.#table && standingOf(view.bets) !== standingOf(this.#bets)) this.#askForFigures();
    this.#showBets(view.bets);
    this.#showRounds(view);
  }

  #askForFigures(): void {
    void this.player.phone.call(WALLET);
    void this.player.phone.call(SITTING);
  }

  #showBets(bets: Bets): void {
    this.#bets = bets;
    if (this.#paysAt === undefined || Date.now() < this.#paysAt) return;
    if (bets.some(({ status }) => status === "open")) return;
    this.player.lateness.add(Date.now() - this.#paysAt);
    this.#paysAt = undefined;
  }

  #showRounds(table: TableNews): void {
    const { phone, hasOldPages, lateness } = this.player;
    const { current, serverTime } = table;
    if (this.#table?.current.state === "open" && current.state !== "open") {
      lateness.add(Date.now() - drawTimeOf(current));
    }
    this.#table = table;
    this.#planBet(table);

    // The old page asks at each of a round's moments. The present one does if its news is late.
    const wait = nextMomentOf(table) - Date.parse(serverTime);
    const pause = hasOldPages ? Math.min(Math.max(wait, 250), 10_000) : Math.max(wait, 0) + 3_000;
    this.#cancelLook();
    this.#cancelLook = phone.after(pause, () => this.look());
  }

  #planBet({ current }: TableNews): void {
    const timeLeft = Date.parse(current.closesAt) - Date.now() - 1_000;
    if (current.round === this.#plannedRound || timeLeft < 0) return;
    this.#plannedRound = current.round;
    // One who joins late has missed some of the moments at which they might have bet.
    const wholeTime = Date.parse(current.closesAt) - Date.parse(current.opensAt) - 1_000;
    const pause = timeLeft - Math.random() * wholeTime;
    if (pause > -1_000) this.player.phone.after(Math.max(pause, 0), () => this.#bet(current));
  }

  async #bet({ round, paysAt }: TableNews["current"]): Promise<void> {
    const chips = [{ spot: anyOf(["banker", "player"]), stake: "10.00" }];
    const order = { gameId: "baccarat", round, chips };
    const reply = await this.player.phone.call<{ roundId: string }>("POST /wps/tables/bets", order);
    if (reply.status !== 200) return;
    this.#bets = [{ betId: reply.read().roundId, status: "open" }, ...this.#bets];
    this.#paysAt = Date.parse(paysAt);
    if (!this.player.hasOldPages) return;
    this.#askForFigures();
    await this.look();
  }
}

function standingOf(bets: Bets): string {
  return bets.map(({ betId, status }) => betId + status).join();
}
