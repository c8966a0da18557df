import type { FastifyInstance } from "fastify";
import { refuse } from "#platform/http/refusals";
import type { Router } from "#platform/http/router";
import { sendRefusal } from "#platform/http/send-refusal";
import type { Platform } from "#platform/platform";

export async function mountPages(
  server: FastifyInstance,
  _router: Router,
  platform: Platform,
): Promise<void> {
  server.setNotFoundHandler((_request, reply) =>
    sendRefusal(reply, refuse("not_found"), platform.config.currency),
  );
}
