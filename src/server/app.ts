import type { AddressInfo } from "node:net";
import type { FastifyInstance } from "fastify";
import { mountAudit } from "#modules/base/audit";
import { mountCodes } from "#modules/base/codes";
import { mountBeacons } from "#modules/base/fairness";
import { mountSettings } from "#modules/base/settings";
import { mountUploads } from "#modules/base/uploads";
import { mountBonuses } from "#modules/betting/bonuses";
import { mountPlay } from "#modules/betting/play";
import { mountAgents } from "#modules/business/agents";
import { mountAudiences } from "#modules/business/audiences";
import { mountCashier } from "#modules/business/cashier";
import { mountClub } from "#modules/business/club";
import { mountCorrections } from "#modules/business/corrections";
import { mountOffers } from "#modules/business/offers";
import { mountReferrals } from "#modules/business/referrals";
import { mountCompliance } from "#modules/desks/compliance";
import { mountEvents } from "#modules/desks/events";
import { mountHarm } from "#modules/desks/harm";
import { mountHealth } from "#modules/desks/health";
import { mountMoveIn } from "#modules/desks/move-in";
import { mountOpening } from "#modules/desks/opening";
import { mountPlayerDesk } from "#modules/desks/player-desk";
import { mountPrivacy } from "#modules/desks/privacy";
import { mountRecords } from "#modules/desks/records";
import { mountReports } from "#modules/desks/reports";
import { mountRisk } from "#modules/desks/risk";
import { mountRoundDesk } from "#modules/desks/round-desk";
import { mountSettingsDesk } from "#modules/desks/settings-desk";
import { mountSupport } from "#modules/desks/support";
import { mountGates } from "#modules/doors/gates";
import { mountLaunch } from "#modules/doors/launch";
import { mountSaferPlay } from "#modules/doors/safer-play";
import { mountSignup } from "#modules/doors/signup";
import { mountCatalog } from "#modules/people/catalogue";
import { mountChat } from "#modules/people/chat";
import { mountContent } from "#modules/people/content";
import { mountIdentity } from "#modules/people/identity";
import { mountInbox } from "#modules/people/inbox";
import { mountMembers } from "#modules/people/members";
import { mountProtection } from "#modules/people/protection";
import { mountStaff } from "#modules/people/staff";
import { mountCrash } from "#modules/products/crash";
import { mountHouseGames } from "#modules/products/house-games";
import { mountLottery } from "#modules/products/lottery";
import { mountPoker } from "#modules/products/poker";
import { mountSports } from "#modules/products/sports";
import { mountTables } from "#modules/products/tables";
import { mountVendors } from "#modules/products/vendor-games";
import { type Clock, SECOND, systemClock } from "#platform/clock";
import type { Config } from "#platform/config";
import { createServer } from "#platform/http/create-server";
import { createRouter, type Router } from "#platform/http/router";
import { createLog, type Log } from "#platform/log";
import { explainListenError } from "#platform/operator-error";
import { closePlatform, openPlatform, type Platform } from "#platform/platform";
import { deleteLapsedQuotas } from "#platform/quotas";
import { deleteLapsedTickets } from "#platform/tickets";
import { chooseAccountProviders } from "./adapters/account-providers.ts";
import { chooseBeacons } from "./adapters/drand.ts";
import { allowFirebaseInPages } from "./adapters/firebase-page-policy.ts";
import { mountHub88 } from "./adapters/hub88/mount-hub88.ts";
import { connectOddsApi } from "./adapters/odds-api/connect-odds-api.ts";
import { mountSamplePhotos } from "./adapters/sandbox/id-photos.ts";
import { mountSandboxIdentity } from "./adapters/sandbox/identity.ts";
import { mountSandboxInbox } from "./adapters/sandbox/messages.ts";
import { mountSandboxPayments, sandboxProvider } from "./adapters/sandbox/payments.ts";
import { sandboxFeedFor } from "./adapters/sandbox/sports-feed.ts";
import { mountSandboxVendor } from "./adapters/sandbox/vendor.ts";
import { chooseReceivers } from "./adapters/webhook-receivers.ts";
import { mountXendit } from "./adapters/xendit/mount-xendit.ts";
import { checkStart } from "./check-start.ts";
import { launchServicesOf } from "./launch-services.ts";
import { mountPages } from "./pages/mount-pages.ts";
import { renewSeedsAfterGoingBack } from "./renew-every-seed.ts";
import { rehashStragglers } from "./replace-keys.ts";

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

  const { providers, services } = chooseAccountProviders(platform);
  await mountSettings(router, platform, services);
  if (services.firebase) allowFirebaseInPages(server, services.firebase.authDomain);
  mountCodes(router, platform, providers);
  mountAudit(router, platform);
  mountBeacons(platform, chooseBeacons(platform.config));
  mountUploads(router, platform);
  mountMembers(router, platform);
  mountStaff(router, platform);
  mountIdentity(router, platform);
  mountCatalog(router, platform);
  mountProtection(router, platform);
  await mountContent(router, platform);
  mountInbox(router, platform);
  mountChat(router, platform);
  mountBonuses(router, platform);
  mountPlay(platform);
  await mountHouseGames(router, platform);
  await mountTables(router, platform);
  await mountCrash(router, platform);
  await mountPoker(router, platform);
  const sandboxes = isDemo ? [sandboxProvider(platform)] : [];
  await mountCashier(router, platform, [...mountXendit(router, platform), ...sandboxes]);
  await mountLottery(router, platform);
  await mountSports(router, platform, {
    sandbox: isDemo ? sandboxFeedFor(platform.config) : undefined,
    oddsFeed: connectOddsApi(platform),
  });
  const testVendors = isDemo ? [mountSandboxVendor(server, router, platform)] : [];
  await mountVendors(router, platform, [...mountHub88(server, router, platform), ...testVendors]);
  mountClub(router, platform);
  mountOffers(router, platform);
  mountReferrals(router, platform);
  mountAudiences(router, platform);
  mountAgents(router, platform);
  mountSaferPlay(router, platform);
  mountSignup(router, platform);
  mountLaunch(router, platform);
  mountReports(router, platform);
  mountRecords(router, platform);
  mountCorrections(router, platform);
  mountRoundDesk(router, platform);
  mountSupport(router, platform);
  mountPlayerDesk(router, platform);
  mountCompliance(router, platform);
  mountHarm(router, platform);
  mountRisk(router, platform);
  mountPrivacy(router, platform);
  mountHealth(router, platform);
  mountSettingsDesk(router, platform);
  mountMoveIn(router, platform);
  mountOpening(router, platform, launchServicesOf(platform.config));
  mountGates(router, platform, services);
  mountEvents(router, platform, chooseReceivers(platform.config));

  if (isDemo) mountSandboxPayments(router, platform);
  if (isDemo) mountSamplePhotos(router);
  if (isDemo) mountSandboxInbox(router, platform);
  if (services.identity === "sandbox") mountSandboxIdentity(router, platform);
}

interface AppOptions {
  clock?: Clock;
  log?: Log;
  /** Without it, a job runs only by `runNow`. */
  keepsSchedule?: boolean;
}

export async function createApp(
  config: Config,
  { clock = systemClock, log = createLog(config.logLevel), keepsSchedule = true }: AppOptions = {},
): Promise<App> {
  const platform = await openPlatform(config, clock, log, {
    purpose: "serve",
    check: checkStart(config),
  });
  const server = await createServer(platform);
  const router = createRouter(server, platform);
  const stop = (): Promise<void> => shutDown(server, platform);

  try {
    await mountModules(server, router, platform);
    await mountPages(server, router, platform);
    await renewSeedsAfterGoingBack(platform);
    startBackgroundWork(platform);
    if (keepsSchedule) await platform.engine.exclusively("start jobs", platform.jobs.start);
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

function startBackgroundWork(platform: Platform): void {
  const { jobs, background, outbox } = platform;
  jobs.schedule("forget-lapsed-tokens", "*/10 * * * *", async () => {
    await deleteLapsedTickets(platform);
    await deleteLapsedQuotas(platform);
  });
  jobs.schedule("rehash-stragglers", "17 * * * *", () => rehashStragglers(platform));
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
