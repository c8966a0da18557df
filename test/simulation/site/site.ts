import { verifyEverything } from "#modules/desks/health";
import { MINUTE } from "../model/calendar.ts";
import { OPENING_TIME } from "../model/model.ts";
import type { CardGame } from "../model/poker.ts";
import { fixLuck } from "./luck.ts";
import { type Headers, type Reply, send } from "./send.ts";
import type { App } from "./start-app.ts";

/** What was made while the site was prepared, by username. */
export interface Handles {
  logins: Record<string, Headers>;
  playerIds: Record<string, string>;
  accountIds: Record<string, string>;
  transferMethod: string;
  cardTableIds: Record<CardGame, string>;
}

export type Site = ReturnType<typeof siteOf>;

/** This member only ever looks at tables, which opens their rounds and deals their hands. */
export const ONLOOKER = "onlooker";

/** All that steps can do to a site. Nothing outside this folder touches the product's code. */
export function siteOf(app: App, handles: Handles, seed: number, close: () => Promise<void>) {
  const { platform, clock, port } = app;
  const { db } = platform;
  let sessionsRenewedAt = OPENING_TIME;

  async function sendAs(
    caller: string,
    route: string,
    body?: unknown,
    key = "none",
  ): Promise<Reply> {
    const headers = { ...handles.logins[caller], "idempotency-key": key };
    return (await send(port, route, body, headers)).reply;
  }

  return {
    ...handles,
    close,
    send: sendAs,
    rest: app.rest,
    luck: fixLuck(platform, seed),
    runJob: platform.jobs.runNow,
    runTimer: platform.background.runNow,
    lookAtTable: (gameId: string) => sendAs(ONLOOKER, `GET /wps/tables/view?gameId=${gameId}`),
    lookAtCrash: () => sendAs(ONLOOKER, "GET /wps/crash/view"),
    lookAtCardTable: (gameId: CardGame) =>
      sendAs(ONLOOKER, `GET /wps/poker/view?tableId=${handles.cardTableIds[gameId]}`),

    /** Nobody's session lapses meanwhile. */
    async setClock(moment: number): Promise<void> {
      const now = new Date(moment);
      clock.set(now);
      if (moment - sessionsRenewedAt < 20 * MINUTE) return;
      sessionsRenewedAt = moment;
      await db.updateTable("sessions").set({ lastActiveAt: now }).execute();
      await db.updateTable("staffSessions").set({ createdAt: now, lastActiveAt: now }).execute();
    },

    /** Those of `evenhand ledger verify`, and any event that could not be handled. */
    async findProblems(): Promise<unknown[]> {
      const stuck = await db.selectFrom("outbox").select("name").execute();
      return [...(await verifyEverything(db)).problems, ...stuck];
    },
  };
}
