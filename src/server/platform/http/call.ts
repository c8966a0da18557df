import type { ServerResponse } from "node:http";
import type { Readable } from "node:stream";
import type { FastifyReply, FastifyRequest } from "fastify";
import type { z } from "zod";
import type { Access, Endpoint } from "#contract/endpoint";
import type { Config } from "../config.ts";
import type { CallerLanguage } from "./caller-language.ts";

/** Who is calling, for each kind of access. The module that guards a kind declares its caller. */
export interface Callers {
  public: null;
  monitor: null;
}

type Parsed<Schema> = Schema extends z.ZodType ? z.output<Schema> : undefined;

/** Where a request came from. */
export interface Origin {
  address: string;
  userAgent: string;
}

/** A request that has passed its guard, its quota and validation. */
export interface Call<Definition extends Endpoint> extends CallerLanguage {
  caller: Callers[Definition["access"]];
  params: Parsed<Definition["params"]>;
  query: Parsed<Definition["query"]>;
  body: Parsed<Definition["body"]>;
  retryKey: Definition["movesMoney"] extends true ? string : undefined;
  origin: Origin;
  /** For cookies and headers. */
  request: FastifyRequest;
  reply: FastifyReply;
}

/** A reply with no envelope: a page, a file, a stream or a redirect. */
export interface RawReply {
  body?: string | Buffer | Readable;
  status?: number;
  /** The media type, when it is not the endpoint's `produces`. */
  type?: string;
  headers?: Record<string, string>;
  /** Instead of a body: writes to the connection for as long as it lasts. */
  takeOver?(response: ServerResponse): void;
}

export function originOf(request: FastifyRequest): Origin {
  return {
    // A dual-stack socket reports an IPv4 client with this prefix.
    address: (request.ip ?? "").replace(/^::ffff:/, ""),
    userAgent: (request.headers["user-agent"] ?? "").slice(0, 300),
  };
}

/** The site's own address. A demo answers on whichever one the visitor used, such as the LAN's. */
export function siteUrlOf({ publicUrl }: Config, request: FastifyRequest): string {
  return publicUrl ?? `${request.protocol}://${request.host}`;
}

/** A proxy on this machine that is not trusted must not make every visitor look local. */
export function isFromThisMachine(request: FastifyRequest): boolean {
  const isLoopback = ["127.0.0.1", "::1"].includes(originOf(request).address);
  return isLoopback && request.headers["x-forwarded-for"] === undefined;
}

/** The member or staff account behind a request that has passed its guard. */
export function callerOf({ caller }: FastifyRequest, access: Access): string | undefined {
  const { id, memberId = id } = (caller ?? {}) as { id?: bigint; memberId?: bigint };
  if (memberId === undefined) return undefined;
  return `${access === "staff" ? "staff" : "member"} ${memberId}`;
}
