import { setTimeout as sleep } from "node:timers/promises";
import { type CrowdedSite, forEachOf, tokenOf, withSite } from "./crowded-site.ts";
import { type Hear, Phone } from "./phone.ts";

export const CROWD = 10_000;
const PATIENCE = 45_000;

/** Notes when a crowd's streams hear a result. */
export class Audience {
  /** The event, as it came. */
  result = "";
  #heard = 0;
  #lastHeardAt = 0;

  readonly hear: Hear = (kind, data) => {
    if (kind !== "shared" || !data.includes('"state":"drawn"')) return;
    if (data !== this.result) [this.result, this.#heard] = [data, 0];
    this.#heard += 1;
    this.#lastHeardAt = Date.now();
  };

  /** Gives the moment at which the last of the crowd had the next result. */
  async waitForResult(): Promise<number> {
    const earlier = this.result;
    for (const deadline = Date.now() + PATIENCE; Date.now() < deadline; await sleep(100)) {
      if (this.result !== earlier && this.#heard === CROWD) return this.#lastHeardAt;
    }
    throw new Error(`Only ${this.#heard} phones learnt the result.`);
  }
}

export interface WatchedSite extends CrowdedSite {
  phones: Phone[];
  audience: Audience;
}

/** The whole crowd watches baccarat. */
export function withAudience<Value>(work: (site: WatchedSite) => Promise<Value>): Promise<Value> {
  return withSite({ members: CROWD }, async (site) => {
    const audience = new Audience();
    const phones = Array.from(
      { length: CROWD },
      (_, member) => new Phone(site.connections, tokenOf(member)),
    );
    try {
      await forEachOf(phones, (phone) => sitDown(phone, audience));
      return await work({ ...site, phones, audience });
    } finally {
      for (const phone of phones) phone.hangUp();
    }
  });
}

export async function sitDown(phone: Phone, { hear }: Audience): Promise<void> {
  phone.closeStreams();
  await phone.call("GET /wps/tables/view?gameId=baccarat");
  await phone.listen(hear, "table:baccarat");
}
