import type { Generated, Selectable } from "kysely";
import type { Attempt, Delivery, EventType, Webhook } from "#contract/admin/business-events";
import type { DefaultedJson, Tables } from "#platform/database/sql";

declare module "#platform/database/sql" {
  interface Tables {
    webhooks: {
      id: Generated<bigint>;
      url: string;
      types: EventType[];
      sealedSecret: string;
      position: bigint;
      state: Webhook["state"];
      restsUntil: Date | null;
      version: Generated<number>;
    };
    webhookDeliveries: {
      id: Generated<bigint>;
      webhookId: bigint;
      position: bigint;
      type: EventType;
      state: Delivery["state"];
      attempts: DefaultedJson<Attempt[]>;
      dueAt: Date;
    };
  }
}

export type StoredWebhook = Selectable<Tables["webhooks"]>;
export type StoredDelivery = Selectable<Tables["webhookDeliveries"]>;

export interface Answer {
  status: number;
  retryAfter?: string;
}

/** The way out to the operator's systems. */
export interface Receivers {
  /** Says why nothing may be sent to an address, if so. */
  findFault(url: URL): Promise<string | undefined>;
  /** Throws when no answer comes. */
  post(url: URL, headers: Record<string, string>, body: string, stop: AbortSignal): Promise<Answer>;
}
