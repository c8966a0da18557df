import { isDeepStrictEqual } from "node:util";
import type { Member } from "./model/member.ts";
import {
  type Caller,
  firstOf,
  type KeyedCall,
  type Model,
  openingModel,
  type Refusals,
} from "./model/model.ts";
import type { Reply } from "./site/send.ts";
import type { Site } from "./site/site.ts";
import { needed } from "./step.ts";

/** The site and the model disagree. */
export class Difference extends Error {
  constructor(
    readonly subject: string,
    expected: unknown,
    found: unknown,
  ) {
    super(
      `${subject}\n  the model: ${JSON.stringify(expected)}\n  the site:  ${JSON.stringify(found)}`,
    );
  }
}

/** A call was refused, as the model expected. That ends its step. */
export class Refused extends Error {
  constructor(readonly code: string) {
    super(code);
  }
}

export function expectSame(subject: string, expected: unknown, found: unknown): void {
  if (!isDeepStrictEqual(expected, found)) throw new Difference(subject, expected, found);
}

/** Compares only the fields that are expected. */
export function expectFields(subject: string, expected: object, found: object): void {
  const fields = Object.entries(found).filter(([name]) => name in expected);
  expectSame(subject, expected, Object.fromEntries(fields));
}

/** For what the model knows to be in one of the site's lists. */
export function listed<Item>(what: string, item: Item | undefined): Item {
  if (item === undefined) throw new Difference(`The site's list of ${what}`, "has it", "lacks it");
  return item;
}

/** One site, and the model that follows it. */
export class World {
  readonly model: Model = openingModel();
  /** The number of the step under way. */
  step = 0;
  /** Whether the model knows of any reason to refuse the step under way. */
  mayBeRefused = false;
  private readonly keysUsed = new Map<Caller, number>();

  constructor(readonly site: Site) {
    for (const member of this.model.members) {
      const id = needed(site.accountIds[member.name]);
      const account = { step: 0, id, holder: member.legalName, isFaulty: false, isRemoved: false };
      member.accounts.push({ ...account, method: "gcash-payout" });
    }
  }

  member(name: string): Member {
    return needed(this.model.members.find((member) => member.name === name));
  }

  /** The back office's address of a member. */
  playerPath({ name }: Member): string {
    return `/admin/api/players/${this.site.playerIds[name]}`;
  }

  /** For a call that nothing should refuse. */
  async read<Value>(caller: Caller, route: string, body?: unknown): Promise<Value> {
    const reply = await this.site.send(nameOf(caller), route, body);
    expectSame(`The reply to ${shapeOf(route)}`, "accepted", verdictOf(reply));
    return reply.value as Value;
  }

  /** Expects the first of the refusals that applies, and success if none does. */
  async ask<Value>(caller: Caller, route: string, body: object, refusals: Refusals = {}) {
    const reply = await this.site.send(nameOf(caller), route, body);
    return this.judge<Value>(caller, route, reply, refusals);
  }

  /**
   * The same for a call with a retry key. Each caller counts its keys from zero, and moves on only
   * when one is accepted. Some calls are sent twice at once, as by a second tap.
   */
  async askOnce<Value>(
    caller: Caller,
    route: string,
    body: KeyedCall["body"],
    refusals: Refusals = {},
  ) {
    const used = this.keysUsed.get(caller) ?? 0;
    const key = `key-${used}`;
    const send = () => this.site.send(nameOf(caller), route, body, key);
    const [reply, second] = await Promise.all([send(), this.step % 8 === 0 ? send() : undefined]);
    if (second) expectSame(`A second tap on ${shapeOf(route)}`, reply, second);

    const value = this.judge<Value>(caller, route, reply, refusals);
    this.keysUsed.set(caller, used + 1);
    this.model.keyedCalls.push({ step: this.step, caller, route, body, key, value });
    return value;
  }

  judge<Value>(caller: Caller, route: string, reply: Reply, refusals: Refusals): Value {
    this.mayBeRefused ||= Object.keys(refusals).length > 0;
    const code = firstOf(refusalsAtDoor(caller, route)) ?? firstOf(refusals);
    expectSame(`The reply to ${shapeOf(route)}`, code ?? "accepted", verdictOf(reply));
    if (code) throw new Refused(code);
    return reply.value as Value;
  }
}

export function nameOf(caller: Caller): string {
  return typeof caller === "string" ? caller : caller.name;
}

/** A closed account may only look, protect its owner, and get its money out. */
function refusalsAtDoor(caller: Caller, route: string): Refusals {
  if (typeof caller === "string") return {};
  const isWayOut =
    /^GET|withdraw|bankCard|identity|limits|timeout|exclusion|realityCheck|close|forfeit|sports.cash-out/.test(
      route,
    );
  return {
    session_ended: caller.login === undefined,
    account_closed: caller.isClosed && !isWayOut,
  };
}

function verdictOf({ success, errorCode }: Reply): string | undefined {
  return success ? "accepted" : errorCode;
}

/** Without ids, which differ from one run to the next. */
function shapeOf(route: string): string {
  return route.replace(/\?.*/, "").replace(/\/[^/]*[\d][^/]*|\/[A-Z]{6,}[^/]*/g, "/:id");
}
