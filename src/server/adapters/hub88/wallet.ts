import type { KeyObject } from "node:crypto";
import type { FastifyRequest } from "fastify";
import type { z } from "zod";
import type { Endpoint } from "#contract/endpoint";
import { SIGNATURE_HEADER, walletEndpoints } from "#contract/hub88";
import { money } from "#maths/money";
import {
  isKnownPlayer,
  readVendorBalance,
  transact,
  type Verdict,
  type WalletAnswer,
} from "#modules/products/vendor-games";
import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";
import { isSigned } from "./signature.ts";

interface WalletCaller {
  name: string;
  country: string;
  /** Without a key, no call is accepted. */
  publicKey(): Promise<KeyObject | undefined>;
}

type Fields = Record<string, unknown>;
type TransactionBody = Omit<
  z.output<ReturnType<typeof walletEndpoints>["rollback"]["body"]>,
  "reference_transaction_uuid"
>;

const statuses: Record<Verdict, string> = {
  ok: "RS_OK",
  unknown_token: "RS_ERROR_INVALID_TOKEN",
  expired_token: "RS_ERROR_TOKEN_EXPIRED",
  unknown_game: "RS_ERROR_INVALID_GAME",
  wrong_currency: "RS_ERROR_WRONG_CURRENCY",
  not_enough_money: "RS_ERROR_NOT_ENOUGH_MONEY",
  player_disabled: "RS_ERROR_USER_DISABLED",
  limit_reached: "RS_ERROR_LIMIT_REACHED",
  id_reused: "RS_ERROR_DUPLICATE_TRANSACTION",
  unknown_bet: "RS_ERROR_TRANSACTION_DOES_NOT_EXIST",
  refused: "RS_ERROR_UNKNOWN",
};

/** Serves Hub88's wallet protocol under /vendors/NAME, to whoever holds the matching private key. */
export function mountWallet(router: Router, platform: Platform, caller: WalletCaller): void {
  const { name: aggregator, country } = caller;
  const endpoints = walletEndpoints(aggregator);
  const serve = signedRoutes(router, platform, caller);

  const present = ({ verdict, balance }: WalletAnswer): Fields => ({
    status: statuses[verdict],
    ...(balance !== undefined && { currency: platform.config.currency, balance: Number(balance) }),
  });

  serve(endpoints.info, async ({ user }) =>
    (await isKnownPlayer(platform.db, user))
      ? { status: statuses.ok, country }
      : { status: statuses.refused },
  );

  serve(endpoints.balance, ({ user: playerId, token }) =>
    readVendorBalance(platform, { aggregator, playerId, token }).then(present),
  );

  serve(endpoints.bet, (body) =>
    transact(platform, {
      ...transactionOf(aggregator, body),
      kind: "bet",
      amount: money(BigInt(body.amount)),
      currency: body.currency,
      isFree: body.is_free ?? false,
      isPromotion: body.is_supplier_promo ?? false,
    }).then(present),
  );

  serve(endpoints.win, (body) =>
    transact(platform, {
      ...transactionOf(aggregator, body),
      kind: "win",
      amount: money(BigInt(body.amount)),
      currency: body.currency,
      referenceId: body.reference_transaction_uuid,
    }).then(present),
  );

  serve(endpoints.rollback, (body) =>
    transact(platform, {
      ...transactionOf(aggregator, body),
      kind: "rollback",
      referenceId: body.reference_transaction_uuid,
    }).then(present),
  );
}

function transactionOf(aggregator: string, body: TransactionBody) {
  return {
    aggregator,
    playerId: body.user,
    token: body.token,
    transactionId: body.transaction_uuid,
    gameCode: body.game_code,
    round: body.round || null,
    closesRound: body.round_closed ?? false,
  };
}

/** Every answer is HTTP 200 and repeats the call's `user` and `request_uuid`, failures included. */
function signedRoutes(router: Router, { log }: Platform, { publicKey }: WalletCaller) {
  async function answer<Body>(
    request: FastifyRequest,
    schema: z.ZodType<Body>,
    handle: (body: Body) => Promise<Fields>,
  ): Promise<Fields> {
    const bytes = Buffer.isBuffer(request.body) ? request.body : Buffer.alloc(0);
    const key = await publicKey();
    const isGenuine = key && isSigned(bytes, request.headers[SIGNATURE_HEADER.toLowerCase()], key);
    const fields = readFields(bytes);
    const echo = { user: textOf(fields.user), request_uuid: textOf(fields.request_uuid) };
    if (!isGenuine) return { ...echo, status: "RS_ERROR_INVALID_SIGNATURE" };

    const body = schema.safeParse(fields);
    if (!body.success) return { ...echo, status: statusOfFaults(body.error, fields) };
    const answered = await handle(body.data).catch((error: unknown) => {
      log.error({ err: error, requestId: request.id }, "A vendor's call failed");
      return { status: statuses.refused };
    });
    return { ...echo, ...answered };
  }

  return <Body>(
    endpoint: Endpoint & { body: z.ZodType<Body> },
    handle: (body: Body) => Promise<Fields>,
  ): void =>
    router.raw(endpoint, async ({ request }) => ({
      body: JSON.stringify(await answer(request, endpoint.body, handle)),
    }));
}

function readFields(bytes: Buffer): Fields {
  try {
    return Object(JSON.parse(bytes.toString()));
  } catch {
    return {};
  }
}

function textOf(value: unknown): string | undefined {
  return typeof value === "string" ? value.slice(0, 255) : undefined;
}

function statusOfFaults({ issues }: z.ZodError, fields: Fields): string {
  const lacksField = issues.some(({ path }) => fields[String(path[0])] === undefined);
  return lacksField ? "RS_ERROR_WRONG_SYNTAX" : "RS_ERROR_WRONG_TYPES";
}
