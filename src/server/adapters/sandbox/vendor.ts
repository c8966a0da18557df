import { createPublicKey } from "node:crypto";
import type { AddressInfo } from "node:net";
import type { FastifyInstance } from "fastify";
import { z } from "zod";
import * as contract from "#contract/vendors";
import { toDecimal } from "#maths/money";
import { readAmount } from "#modules/base/ledger";
import type { Aggregator, VendorGame } from "#modules/products/vendor-games";
import type { Router } from "#platform/http/router";
import { type Platform, perProcess } from "#platform/platform";
import { isRefusal } from "#platform/refusal";
import { storedRsaKey } from "#platform/stored-secrets";
import { createToken } from "#platform/tokens";
import { providerTimeLimit } from "../account-providers.ts";
import { postSigned, signatureOf } from "../hub88/signature.ts";
import { mountWallet } from "../hub88/wallet.ts";

export const SANDBOX_VENDOR = "sandbox";

/** It has the cockfight vendor's code, so that category launches it. */
export const sandboxGame: VendorGame = {
  code: "wallet-test",
  name: "Sandbox Test Game",
  studio: { code: "DS88", name: "Sandbox vendor" },
  gameType: "COCKFIGHT",
  classify: "",
  iconUrl: "/art/covers/wallet-test.webp",
  paylines: 0,
  hasDemoMode: true,
  statedReturn: null,
};

const walletReply = z.object({ status: z.string(), balance: z.number().optional() });

/** Made on first use, because that takes up to a second. */
const keysOf = perProcess(async (platform) => {
  const privateKey = await storedRsaKey(platform, "sandbox vendor key");
  return { privateKey, publicKey: createPublicKey(privateKey) };
});

/** A vendor that speaks Hub88's protocol, and reaches the wallet only by signed HTTP. */
export function mountSandboxVendor(
  server: FastifyInstance,
  router: Router,
  platform: Platform,
): Aggregator {
  const publicKey = async () => (await keysOf(platform)).publicKey;
  mountWallet(router, platform, { name: SANDBOX_VENDOR, country: "PH", publicKey });

  router.route(contract.sendSandboxCall, async ({ body: call }) => {
    const stake = readAmount(platform, call.stake, "stake");
    if (isRefusal(stake)) return stake;
    const { path, fields } = toWalletCall(call, Number(stake), platform.config.currency);
    const body = JSON.stringify(fields);
    const { privateKey } = await keysOf(platform);
    const signature = signatureOf(call.isForged ? "another body" : body, privateKey);

    const url = `${ownOrigin(server)}/vendors/${SANDBOX_VENDOR}/${path}`;
    const timeLimit = providerTimeLimit(platform.config.environment);
    const response = await postSigned(url, { body, signature }, timeLimit);
    const { status, balance } = walletReply.parse(await response.json());
    return { status, balance: balance === undefined ? null : toDecimal(BigInt(balance)) };
  });

  return {
    name: SANDBOX_VENDOR,
    title: "Sandbox vendor",
    listGames: async () => [sandboxGame],
    launchUrl: async ({ player }) =>
      pageUrl(player ? { user: player.id, token: player.token } : {}),
    roundUrl: async ({ round, transactionId }) => pageUrl({ round: round ?? "", transactionId }),
  };
}

function pageUrl(query: Record<string, string>): string {
  return `/sandbox/vendor?${new URLSearchParams(query)}`;
}

function toWalletCall(
  { kind, user, token, round }: contract.SandboxCall,
  stake: number,
  currency: string,
): { path: string; fields: object } {
  const session = { user, token, request_uuid: createToken(), game_code: sandboxGame.code };
  if (kind === "balance") return { path: "user/balance", fields: session };

  const transaction = { ...session, round, transaction_uuid: `${round}-${kind}`, currency };
  if (kind === "bet") return { path: "transaction/bet", fields: { ...transaction, amount: stake } };

  const ending = { ...transaction, reference_transaction_uuid: `${round}-bet`, round_closed: true };
  if (kind === "rollback") return { path: "transaction/rollback", fields: ending };
  return { path: "transaction/win", fields: { ...ending, amount: kind === "win" ? 2 * stake : 0 } };
}

/** From the listening socket, and never from a request's Host header. */
function ownOrigin(server: FastifyInstance): string {
  const { address, family, port } = server.server.address() as AddressInfo;
  if (family === "IPv6") return `http://[${address === "::" ? "::1" : address}]:${port}`;
  return `http://${address === "0.0.0.0" ? "127.0.0.1" : address}:${port}`;
}
