import { setTimeout as sleep } from "node:timers/promises";
import { browseLobby } from "./browse-lobby.ts";
import type { Connections } from "./connections.ts";
import { tokenOf } from "./crowded-site.ts";
import { Phone } from "./phone.ts";
import { playFishing, playSlots } from "./play-alone.ts";
import { playBaccarat } from "./play-baccarat.ts";
import { playLottery } from "./play-lottery.ts";
import { MINUTE, type Player, STATUS } from "./player.ts";
import { Waits } from "./waits.ts";

/** Of every twenty players. */
const PASTIMES = (
  [
    [9, playSlots],
    [5, playBaccarat],
    [3, browseLobby],
    [2, playFishing],
    [1, playLottery],
  ] as const
).flatMap(([count, pastime]) => Array.from({ length: count }, () => pastime));

const JOINING_A_SECOND = 300;

/** Players of every kind, who come and go. */
export class MixedCrowd {
  readonly calls = new Waits();
  readonly lateness = new Waits();
  readonly #phones: Phone[] = [];
  #failure: unknown;

  constructor(
    readonly connections: Connections,
    readonly hasOldPages: boolean,
  ) {}

  async resize(players: number): Promise<void> {
    for (const phone of this.#phones.splice(players)) phone.hangUp();
    while (this.#phones.length < players) {
      const group = Math.min(PASTIMES.length, players - this.#phones.length);
      for (const pastime of PASTIMES.slice(0, group)) this.#add(pastime);
      await sleep((1_000 * group) / JOINING_A_SECOND);
    }
  }

  get isConnected(): boolean {
    return this.#phones.every((phone) => phone.isConnected);
  }

  /** Times all that the players do in so many seconds. */
  async measure(seconds: number): Promise<void> {
    this.calls.restart();
    this.lateness.restart();
    await sleep(seconds * 1_000);
    if (this.#failure) throw this.#failure;
  }

  #add(pastime: (player: Player) => Promise<void>): void {
    const phone = new Phone(this.connections, tokenOf(this.#phones.length), this.calls);
    this.#phones.push(phone);
    void phone.keepAsking(STATUS, MINUTE);
    pastime({ phone, hasOldPages: this.hasOldPages, lateness: this.lateness }).catch((error) => {
      this.#failure = error;
    });
  }
}
