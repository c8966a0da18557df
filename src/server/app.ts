import type { AddressInfo } from "node:net";
import type { FastifyInstance } from "fastify";
import { mountAgents, sliceByTeams } from "#modules/agents";
import { mountAudit } from "#modules/audit";
import { mountCashier, sendTransfer, sumDepositsSince } from "#modules/cashier";
import { mountCatalog } from "#modules/catalog";
import { mountChat } from "#modules/chat";
import { mountCompliance } from "#modules/compliance";
import { mountContent } from "#modules/content";
import { mountGames } from "#modules/games";
import { mountHealth } from "#modules/health";
import { mountInbox } from "#modules/inbox";
import { mountKyc } from "#modules/kyc";
import { mountLaunch } from "#modules/launch";
import { mountLottery } from "#modules/lottery";
import { mountMembers } from "#modules/members";
import { mountPlayers } from "#modules/players";
import { mountPoker } from "#modules/poker";
import { mountPromotions, readClubLabel } from "#modules/promotions";
import { mountProtection } from "#modules/protection";
import { mountRecords } from "#modules/records";
import { mountReports } from "#modules/reports";
import { mountRounds } from "#modules/rounds";
import { mountSettings } from "#modules/settings";
import { mountSignup } from "#modules/signup";
import { mountSite } from "#modules/site";
import { mountSports } from "#modules/sports";
import { mountStaff } from "#modules/staff";
import { mountSupport } from "#modules/support";
import { mountSystem } from "#modules/system";
import { mountTables } from "#modules/tables";
import { mountUploads } from "#modules/uploads";
import { mountVendors } from "#modules/vendors";
import { mountVerification } from "#modules/verification";
import { type Clock, SECOND, systemClock } from "#platform/clock";
import { type Config, requireLiveSettings } from "#platform/config";
import { createServer } from "#platform/http/create-server";
import { mountOperations } from "#platform/http/operations-routes";
import { createRouter, type Router } from "#platform/http/router";
import { createLog, type Log } from "#platform/log";
import { explainListenError } from "#platform/operator-error";
import { closePlatform, openPlatform, type Platform } from "#platform/platform";
import { deleteLapsedQuotas } from "#platform/quotas";
import { deleteLapsedTickets } from "#platform/tickets";
import { chooseAccountProviders } from "./adapters/account-providers.ts";
import { allowFirebaseInPages } from "./adapters/firebase-page-policy.ts";
import { mountHub88 } from "./adapters/hub88/mount-hub88.ts";
import { mountSamplePhotos } from "./adapters/sandbox/id-photos.ts";
import { mountSandboxIdentity } from "./adapters/sandbox/identity.ts";
import { mountSandboxInbox } from "./adapters/sandbox/messages.ts";
import { mountSandboxPayments, sandboxProvider } from "./adapters/sandbox/payments.ts";
import { sandboxFeed } from "./adapters/sandbox/sports-feed.ts";
import { mountSandboxVendor } from "./adapters/sandbox/vendor.ts";
import { mountXendit } from "./adapters/xendit/mount-xendit.ts";
import { mountPages } from "./pages/mount-pages.ts";
import { verifyEverything } from "./verify-everything.ts";

export interface App {
  platform: Platform;
  router: Router;
  /** Starts answering, and gives the port. */
  listen(): Promise<number>;
  /** Finishes the requests and jobs under way, then closes the database. */
  stop(): Promise<void>;
}

const OUTBOX_PAUSE = SECOND / 2;
// After a restart, every phone comes back at once.
const CONNECTIONS_WAITING = 4_096;
const SHUTDOWN_GRACE = 10 * SECOND;

/** The one place where modules and adapters are wired. */
async function mountModules(
  server: FastifyInstance,
  router: Router,
  platform: Platform,
): Promise<void> {
  const isDemo = platform.config.mode === "demo";

  mountOperations(router, platform);
  const { providers, services } = chooseAccountProviders(platform);
  await mountSite(router, platform, services);
  if (services.firebase) allowFirebaseInPages(server, services.firebase.authDomain);
  mountVerification(router, platform, providers);
  mountAudit(router, platform);
  mountUploads(router, platform);
  mountMembers(router, platform, readClubLabel);
  mountStaff(router, platform);
  mountKyc(router, platform);
  mountCatalog(router, platform);
  mountProtection(router, platform, sumDepositsSince);
  mountContent(router, platform);
  mountInbox(router, platform);
  mountChat(router, platform);
  mountPromotions(router, platform, sliceByTeams(platform));
  await mountGames(router, platform);
  await mountTables(router, platform);
  await mountPoker(router, platform);
  const sandboxes = isDemo ? [sandboxProvider(platform)] : [];
  mountCashier(router, platform, [...mountXendit(router, platform), ...sandboxes]);
  await mountLottery(router, platform);
  await mountSports(router, platform, isDemo ? [sandboxFeed] : []);
  const testVendors = isDemo ? [mountSandboxVendor(server, router, platform)] : [];
  await mountVendors(router, platform, [...mountHub88(server, router, platform), ...testVendors]);
  mountAgents(router, platform, sendTransfer);
  mountSignup(router, platform);
  mountLaunch(router, platform);
  mountReports(router, platform);
  mountRecords(router, platform);
  mountRounds(router, platform);
  mountSupport(router, platform);
  mountPlayers(router, platform);
  mountCompliance(router, platform);
  mountHealth(router, platform, verifyEverything);
  mountSettings(router, platform);
  mountSystem(router, platform, services);

  if (isDemo) mountSandboxPayments(router, platform);
  if (isDemo) mountSamplePhotos(router);
  if (isDemo) mountSandboxInbox(router, platform);
  if (services.identity === "sandbox") mountSandboxIdentity(router, platform);
}

export async function createApp(
  config: Config,
  { clock = systemClock, log = createLog(config.logLevel) }: { clock?: Clock; log?: Log } = {},
): Promise<App> {
  requireLiveSettings(config);
  const platform = await openPlatform(config, clock, log);
  const server = await createServer(platform);
  const router = createRouter(server, platform);
  const stop = (): Promise<void> => shutDown(server, platform);

  try {
    await mountModules(server, router, platform);
    await mountPages(server, router, platform);
    await startBackgroundWork(platform);
  } catch (error) {
    await stop();
    throw error;
  }

  async function listen(): Promise<number> {
    const { host, port } = config;
    await server.listen({ host, port, backlog: CONNECTIONS_WAITING }).catch((error: unknown) => {
      throw explainListenError(error, host, port);
    });
    return (server.server.address() as AddressInfo).port;
  }

  return { platform, router, listen, stop };
}

async function startBackgroundWork(platform: Platform): Promise<void> {
  const { jobs, engine, background, outbox } = platform;
  jobs.schedule("forget-lapsed-tokens", "*/10 * * * *", async () => {
    await deleteLapsedTickets(platform);
    await deleteLapsedQuotas(platform);
  });
  await engine.exclusively("start jobs", jobs.start);
  background.repeat("deliver events", OUTBOX_PAUSE, outbox.drain);
}

async function shutDown(server: FastifyInstance, platform: Platform): Promise<void> {
  const deadline = setTimeout(() => server.server.closeAllConnections(), SHUTDOWN_GRACE);
  // A connection that was busy when closing began would otherwise idle on until the deadline.
  const sweep = setInterval(() => server.server.closeIdleConnections(), SECOND / 20);
  await Promise.all([platform.background.stop(), server.close()]);
  clearTimeout(deadline);
  clearInterval(sweep);
  await closePlatform(platform);
}
