import type { Endpoint, ReplyOf } from "#contract/endpoint";
import { type ApiRequest, callWithKey, type RetryKey } from "./api.ts";
import { ApiError } from "./api-error.ts";
import { pause } from "./pause.ts";
import { randomId } from "./random-id.ts";
import { tabStorage } from "./storage.ts";

export interface MoneyCallOptions {
  /**
   * What the person is doing. Calls of one intent share a retry key until the server has answered,
   * even across a reload. The default is the route and its parameters. Nothing typed belongs in it:
   * the server tells a retyped call from a changed one.
   */
  intent?: string;
  /**
   * What a screen needs to send this call again after a reload; `unansweredCall` gives it back.
   * Such a call is retried until it is answered. It is stored, so it must hold no password.
   */
  resumeWith?: unknown;
  /** The person has left the screen. The call ends in an error, and stays open for their return. */
  left?: AbortSignal;
  /** The call may have gone through, and is being asked about. */
  onUncertain?(): void;
}

/** A call that may have reached the server. */
interface Attempt {
  retryKey: RetryKey;
  sentAt: number;
  resumeWith?: unknown;
}

interface ReplayWatcher {
  /** Whether the server has acted on this key. */
  isUsed(retryKey: string): Promise<boolean>;
  /** A new tap was answered with the reply to an earlier one. */
  onReplayed(): void;
}

type Send = (retryKey: RetryKey) => Promise<unknown>;

/** For a call that no screen resumes. After that, the person's next tap is the retry. */
const MOST_TRIES = 3;
const LONGEST_PAUSE = 8_000;
/** A phone keeps a tab for months. The server forgets a key after 30 days, and would act again. */
const KEPT_FOR = 7 * 24 * 60 * 60 * 1_000;
/** Refusals that say what became of the key's first use, after which it is good for nothing. */
const KEY_SPENT = ["deposit_not_opened", "retry_key_reused"];

/** Stands in for the tab's storage where that is blocked. */
const attempts = new Map<string, Attempt>();
let replayWatcher: ReplayWatcher | undefined;
const inFlight = new Map<string, { reply: Promise<unknown>; left?: AbortSignal }>();

/**
 * The only way to send a call that moves money. It gives the call its Idempotency-Key and asks
 * again when the reply is lost. A second tap meanwhile sends nothing, and shares the first's reply.
 */
export function sendMoneyCall<Definition extends Endpoint & { movesMoney: true } = never>(
  route: Definition["route"],
  request: ApiRequest<Definition>,
  options: MoneyCallOptions = {},
): Promise<ReplyOf<Definition>> {
  const { params = {} } = request as { params?: object };
  const { intent = `${route} ${JSON.stringify(params)}`, left } = options;
  const earlier = inFlight.get(intent);
  if (earlier && !earlier.left?.aborted) return earlier.reply as Promise<ReplyOf<Definition>>;

  const send: Send = (retryKey) => callWithKey(route, request, retryKey);
  const reply = sendAndTellOfReplay(intent, send, options).finally(() => {
    if (inFlight.get(intent)?.reply === reply) inFlight.delete(intent);
  });
  inFlight.set(intent, { reply, left });
  return reply as Promise<ReplyOf<Definition>>;
}

/** The `resumeWith` of an intent's call, for as long as nobody knows what became of it. */
export function unansweredCall<Resumed>(intent: string): Resumed | undefined {
  return attemptOf(intent)?.resumeWith as Resumed | undefined;
}

export function watchReplays(watcher: ReplayWatcher): void {
  replayWatcher = watcher;
}

async function sendAndTellOfReplay(
  intent: string,
  send: Send,
  options: MoneyCallOptions,
): Promise<unknown> {
  // A screen that resumes its call shows the result as the first tap's, which needs no explaining.
  const open = options.resumeWith === undefined && attemptOf(intent);
  const isReplay = open && (await replayWatcher?.isUsed(open.retryKey).catch(() => false));
  const reply = await sendUntilAnswered(intent, send, options);
  if (isReplay) replayWatcher?.onReplayed();
  return reply;
}

async function sendUntilAnswered(
  intent: string,
  send: Send,
  { resumeWith, left, onUncertain }: MoneyCallOptions,
): Promise<unknown> {
  const earlier = attemptOf(intent);
  const retryKey = earlier?.retryKey ?? (randomId() as RetryKey);
  let mayHaveArrived = earlier !== undefined;
  const attempt = { retryKey, resumeWith, sentAt: earlier?.sentAt ?? Date.now() };
  keepAttempt(intent, attempt);

  for (let tries = 1; !left?.aborted; tries += 1) {
    const outcome = await send(retryKey).then((reply) => ({ reply }), asApiError);
    if (left?.aborted) break;
    if (!(outcome instanceof ApiError)) {
      keepAttempt(intent, undefined);

      return outcome.reply;
    }

    if (isRefusal(outcome, mayHaveArrived)) {
      keepAttempt(intent, attemptAfter(outcome, attempt, mayHaveArrived));
      throw outcome;
    }
    const wait = paceWaitOf(outcome);
    if (wait === undefined) {
      mayHaveArrived = true;
      onUncertain?.();
    }
    if (resumeWith === undefined && tries === MOST_TRIES) throw outcome;
    await pause(wait ?? Math.min(1_000 * 2 ** (tries - 1), LONGEST_PAUSE));
  }
  throw new Error("The screen was left before the call was answered.");
}

function asApiError(error: unknown): ApiError {
  if (error instanceof ApiError) return error;
  throw error;
}

/** How long until the server takes the next spin, if that is all it objects to. */
function paceWaitOf({ failure }: ApiError): number | undefined {
  const wait = failure.data?.waitMilliseconds;
  return typeof wait === "number" ? wait : undefined;
}

/** A rate limit says nothing about an earlier try, and passes by itself. */
function isRefusal(error: ApiError, mayHaveArrived: boolean): boolean {
  if (KEY_SPENT.includes(error.failure.errorCode)) return true;
  if (paceWaitOf(error) !== undefined) return false;
  return !error.isUncertain && !(mayHaveArrived && error.status === 429);
}

/**
 * A retry can be refused before its key is looked up, as for a mistyped payment password. So the
 * key outlives the refusal, and the corrected call cannot repeat a first try that went through.
 */
function attemptAfter(
  refusal: ApiError,
  attempt: Attempt,
  mayHaveArrived: boolean,
): Attempt | undefined {
  if (!mayHaveArrived || KEY_SPENT.includes(refusal.failure.errorCode)) return undefined;
  return refusal.isTurnedAway ? attempt : { ...attempt, resumeWith: undefined };
}

function attemptOf(intent: string): Attempt | undefined {
  const attempt = attempts.get(intent) ?? tabStorage.read<Attempt>(`money-call ${intent}`);
  return attempt && Date.now() - attempt.sentAt > KEPT_FOR ? undefined : attempt;
}

/** Kept for the tab only, so that a call which never arrived is not sent days later. */
function keepAttempt(intent: string, attempt: Attempt | undefined): void {
  if (attempt) {
    attempts.set(intent, attempt);
    tabStorage.write(`money-call ${intent}`, attempt);
  } else {
    attempts.delete(intent);
    tabStorage.remove(`money-call ${intent}`);
  }
}
