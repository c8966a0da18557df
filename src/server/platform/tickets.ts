import { sql } from "kysely";
import { shifted } from "./clock.ts";
import type { Sql } from "./database/sql.ts";
import type { Platform } from "./platform.ts";
import { createToken, hashToken } from "./tokens.ts";

/** A kind of short-lived token that has one purpose and works once, in whichever process. */
export interface Tickets<Payload> {
  issue(db: Sql, now: Date, payload: Payload): Promise<string>;
  redeem(db: Sql, now: Date, ticket: string): Promise<Payload | undefined>;
  /** Ends every ticket that was issued with this payload. */
  cancel(db: Sql, payload: Payload): Promise<void>;
}

export function defineTickets<Payload>(purpose: string, lifetime: number): Tickets<Payload> {
  return {
    async issue(db, now, payload) {
      const ticket = createToken();
      const expiresAt = shifted(now, lifetime);
      await db
        .insertInto("tickets")
        .values({ hash: hashToken(ticket), purpose, payload: JSON.stringify(payload), expiresAt })
        .execute();
      return ticket;
    },
    async redeem(db, now, ticket) {
      const row = await db
        .deleteFrom("tickets")
        .where("hash", "=", hashToken(ticket))
        .where("purpose", "=", purpose)
        .where("expiresAt", ">", now)
        .returning("payload")
        .executeTakeFirst();
      return row?.payload as Payload | undefined;
    },

    async cancel(db, payload) {
      await db
        .deleteFrom("tickets")
        .where("purpose", "=", purpose)
        .where(sql<string>`payload::text`, "=", JSON.stringify(payload))
        .execute();
    },
  };
}

export async function deleteLapsedTickets({ db, clock }: Platform): Promise<void> {
  await db.deleteFrom("tickets").where("expiresAt", "<=", clock.now()).execute();
}
