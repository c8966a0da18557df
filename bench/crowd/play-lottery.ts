import type { LotteryGame, Ticket } from "#contract/lottery";
import { MINUTE, type Player, SITTING, STATUS, WALLET } from "./player.ts";

const GAME_ID = "five-1m";

/** One ticket for each draw of a lottery that draws every minute. The game is a page in a frame. */
export async function playLottery(player: Player): Promise<void> {
  const { phone, hasOldPages } = player;
  const frame = new LotteryFrame(player);
  await phone.listen(() => undefined);
  await phone.listen((_, topic) => topic === "wallet" && frame.refreshWallet());
  void phone.keepAsking(STATUS, MINUTE);
  if (hasOldPages) void followDraws(player, "GET /lgw/games", () => undefined);
  await followDraws(player, "GET /lgw/games?prizeMode=Elott", (game) => frame.show(game));
}

/** Asks when sales close, at the draw, and each second until the numbers are out. */
async function followDraws(
  { phone }: Player,
  route: string,
  show: (game: LotteryGame) => void,
): Promise<void> {
  for (;;) {
    const { games } = await phone.ask<{ games: LotteryGame[] }>(route);
    for (const game of games) if (game.gameId === GAME_ID) show(game);
    await phone.pause(Math.max(1_000, Math.min(MINUTE, ...games.map(untilNews))));
  }
}

function untilNews({ closesAt, drawsAt, everyMinutes, latest }: LotteryGame): number {
  if (latest?.state === "open") return 0;
  const moments = [Date.parse(closesAt), Date.parse(drawsAt) - everyMinutes * MINUTE];
  return Math.min(...moments.map((moment) => moment - Date.now()).filter((wait) => wait > -1_000));
}

class LotteryFrame {
  #issue = "";
  #cancelPoll = (): void => undefined;

  constructor(readonly player: Player) {}

  show({ issue, closesAt }: LotteryGame): void {
    if (issue === this.#issue) return;
    this.#issue = issue;
    const pause = Date.parse(closesAt) - Date.now() - 2_000 - Math.random() * (MINUTE - 4_000);
    if (pause > 0) this.player.phone.after(pause, () => this.#buy(issue));
  }

  async refreshWallet(): Promise<void> {
    void this.#readTickets();
    await this.player.phone.call(WALLET);
    await this.player.phone.call(SITTING);
  }

  async #buy(issue: string): Promise<void> {
    const pick = String(Math.floor(Math.random() * 100)).padStart(2, "0");
    const lines = [{ play: "last2", pick, stake: "1.00" }];
    const order = { gameId: GAME_ID, issue, prizeMode: "Elott", lines };
    await this.player.phone.call("POST /lgw/orders", order);
    await this.refreshWallet();
  }

  async #readTickets(): Promise<void> {
    const route = `GET /lgw/orders?gameId=${GAME_ID}&limit=5`;
    const { list } = await this.player.phone.ask<{ list: Ticket[] }>(route);
    this.#cancelPoll();
    if (!list.some(({ status }) => status === "open")) return;
    this.#cancelPoll = this.player.phone.after(4_000, () => this.#readTickets());
  }
}
