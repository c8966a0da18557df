import { randomBytes } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { TableView } from "#contract/poker";
import { pledgeOf } from "#maths/poker/seeds";
import { tokenOf, withSite } from "./crowd/crowded-site.ts";
import { Phone } from "./crowd/phone.ts";
import { SITTING } from "./crowd/player.ts";
import { Waits } from "./crowd/waits.ts";
import { call } from "./register-members.ts";
import type { Row } from "./row.ts";
import { signInAsOwner } from "./sign-in.ts";

const [FEW, MANY] = [50, 200];
const TARGET = 3;
const SEATS = 4;
const OPENED_AT_ONCE = 10;
const SECONDS = 20;
const SETTLING = 8_000;
const TERMS = {
  ...{ seatCount: 6, smallBlind: "1", bigBlind: "2", minBuyIn: "100", maxBuyIn: "400" },
  ...{ rakePercent: 5, rakeCap: "6", turnSeconds: 30, isOpen: true },
};

/** Four players at each table of Hold'em think for one to five seconds, then check, call or fold. */
export function measureCardTables(): Promise<Row> {
  return withSite({ members: MANY * SEATS }, async ({ server: { url }, connections }) => {
    const owner = await signInAsOwner(url);
    const moves = new Waits();
    const phones: Phone[] = [];

    async function openTable(number: number): Promise<void> {
      const terms = { ...TERMS, name: `Bench ${number}` };
      const { id } = await call<{ id: string }>(url, "POST /admin/api/poker/tables", terms, owner);
      for (let seat = 0; seat < SEATS; seat += 1) {
        const phone = new Phone(connections, tokenOf(phones.length));
        phones.push(phone);
        await new CardPlayer(phone, id, moves).sitDown();
      }
    }

    async function timeMoveAt(tables: number): Promise<number> {
      for (let first = phones.length / SEATS; first < tables; first += OPENED_AT_ONCE) {
        await Promise.all(
          Array.from({ length: OPENED_AT_ONCE }, (_, next) => openTable(first + next)),
        );
      }
      await sleep(SETTLING);
      moves.restart();
      await sleep(SECONDS * 1_000);
      const [median, slow] = [moves.percentile(50), moves.percentile(99)];
      console.log(
        `${tables} tables: ${moves.count} moves, median ${median.toFixed(1)} ms, 99th percentile ${slow.toFixed(0)} ms`,
      );
      return median;
    }

    try {
      const [few, many] = [await timeMoveAt(FEW), await timeMoveAt(MANY)];
      return {
        figure: `${(many / few).toFixed(2)}: ${many.toFixed(1)} ms at ${MANY} tables, ${few.toFixed(1)} ms at ${FEW}`,
        target: `at most ${TARGET} ×`,
        met: many <= few * TARGET,
      };
    } finally {
      for (const phone of phones) phone.hangUp();
    }
  });
}

/** Does what the table's page does. */
class CardPlayer {
  readonly #seed = randomBytes(32).toString("hex");
  readonly #done = new Set<string>();
  #cancelLook = (): void => undefined;

  constructor(
    readonly phone: Phone,
    readonly tableId: string,
    readonly moves: Waits,
  ) {}

  async sitDown(): Promise<void> {
    const { phone, tableId } = this;
    await phone.listen((kind, data) => {
      if (kind === "own") this.#show(JSON.parse(data));
      if (data === "poker") void this.#look();
    }, `cards:${tableId}`);
    this.#show(await phone.ask("POST /wps/poker/buyIn", { tableId, amount: "400" }));
  }

  async #look(): Promise<void> {
    this.#show(await this.phone.ask(`GET /wps/poker/view?tableId=${this.tableId}`));
  }

  #show(view: TableView): void {
    const { phone, tableId } = this;
    const { hand, choices, shuffle, myPledge, nextDeckHash: deckHash, dueAt } = view;
    if (myPledge === null && this.#isNew(deckHash)) {
      const pledge = pledgeOf(deckHash, this.#seed);
      void phone.call("PUT /wps/poker/pledge", { tableId, deckHash, pledge });
    }
    if (shuffle?.isWaitingForMe && this.#isNew(shuffle.handId)) {
      void phone.call("PUT /wps/poker/seed", { tableId, handId: shuffle.handId, seed: this.#seed });
    }
    if (hand && choices && this.#isNew(`${hand.id} ${hand.step}`)) {
      void this.#move(hand, Number(choices.toCall));
    }
    const wait = dueAt ? Date.parse(dueAt) - Date.parse(view.serverTime) + 400 : 2_000;
    this.#cancelLook();
    this.#cancelLook = phone.after(Math.min(Math.max(wait, 400), 15_000), () => this.#look());
  }

  #isNew(task: string): boolean {
    return !this.#done.has(task) && Boolean(this.#done.add(task));
  }

  async #move({ id: handId, step }: { id: string; step: number }, toCall: number): Promise<void> {
    const { phone, tableId } = this;
    void phone.call(SITTING);
    await phone.pause(1_000, 5_000);
    const staying = toCall > 0 ? "call" : "check";
    const kind = toCall > 0 && Math.random() < 0.3 ? "fold" : staying;
    const end = this.moves.begin();
    const move = { tableId, handId, step, kind };
    const reply = await phone.call<TableView>("POST /wps/poker/move", move);
    end(reply.status === 200);
    if (reply.status === 200) this.#show(reply.read());
  }
}
