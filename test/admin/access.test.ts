import { describe, expect, test } from "vitest";
import { sendInboxMessage } from "#modules/people/inbox";
import { siteForSuite } from "#test/site";
import { newStaff } from "#test/staff";
import { readyPlayer } from "../cashier/support.ts";

const site = await siteForSuite();

const viewing = [
  "dashboard.view",
  "players.view",
  "payments.view",
  "site.view",
  "content.view",
  "catalog.view",
  "rounds.view",
  "promotions.view",
  "agents.view",
  "lottery.view",
  "sports.view",
  "poker.view",
  "support.view",
  "reports.view",
];

/** Written out apart from the code. An entry that ends in a dot stands for all that begin with it. */
const allowed = {
  owner: [""],
  manager: [
    "dashboard.",
    "players.",
    "balances.",
    "payments.",
    "compliance.",
    "site.",
    "content.",
    "catalog.",
    "rounds.",
    "lottery.",
    "sports.",
    "poker.",
    "promotions.",
    "agents.",
    "support.",
    "reports.",
    "audit.",
  ],
  cashier: [
    "payments.view",
    "payments.work",
    "dashboard.view",
    "players.view",
    "players.annotate",
    "balances.",
    "support.view",
  ],
  support: [
    "rounds.view",
    "players.view",
    "players.annotate",
    "support.",
    "content.view",
    "catalog.view",
    "lottery.view",
    "sports.view",
    "poker.view",
    "promotions.view",
  ],
  compliance: [
    "payments.view",
    "compliance.",
    "rounds.view",
    "poker.view",
    "dashboard.view",
    ...["view", "reveal", "annotate", "restrict", "protect", "correct"].map(
      (action) => `players.${action}`,
    ),
    "support.view",
    "reports.",
    "audit.view",
  ],
  marketing: ["dashboard.view", "site.view", "content.", "catalog.", "promotions."],
  "read-only": viewing,
};

const RETRY_KEY = "GET /wps/wallets/retryKeys/:retryKey";
const SIGN_IN = "POST /admin/api/session";
const staffRoutes = site.router.endpoints.filter(
  ({ route }) => route.includes(" /admin/api/") && route !== SIGN_IN,
);

/** Calls a route with no input, so one that admits the caller answers 200, 400, 404 or 409, and changes nothing. */
async function statusOf({ route }, headers = {}) {
  const [method, pattern] = route.split(" ");
  const response = await fetch(site.url + pattern.replace(/:\w+/g, "999999"), { method, headers });
  await response.body?.cancel();
  return response.status;
}

test("every route under /admin/api is for staff, and names its permission", () => {
  expect(staffRoutes.length).toBeGreaterThan(70);
  expect(staffRoutes.filter(({ access, permission }) => access !== "staff" || !permission)).toEqual(
    [],
  );
});

test("a visitor and a member are refused by every staff route", async () => {
  const { token } = (await site.newPlayer()).session;
  for (const endpoint of staffRoutes) {
    expect(await statusOf(endpoint), endpoint.route).toBe(401);
    expect(
      await statusOf(endpoint, {
        authorization: `Bearer ${token}`,
        cookie: `evenhand_staff=${token}`,
      }),
      endpoint.route,
    ).toBe(401);
  }
});

test.each(Object.entries(allowed))(
  "the %s role passes exactly the routes that it may",
  async (role, prefixes) => {
    const { cookie } = await newStaff(site, role);
    for (const endpoint of staffRoutes.filter(
      ({ route }) => route !== "DELETE /admin/api/session",
    )) {
      const may =
        endpoint.permission === "own-account" ||
        prefixes.some((prefix) => endpoint.permission.startsWith(prefix));
      const status = await statusOf(endpoint, { cookie });
      expect(may ? [200, 400, 404, 409] : [403], `${endpoint.route} answered ${status}`).toContain(
        status,
      );
    }
  },
);

test("the read-only role can change nothing", () => {
  const changes = staffRoutes.filter(
    ({ route, permission }) => !route.startsWith("GET") && viewing.includes(permission),
  );
  expect(changes.map(({ route }) => route).filter((route) => !route.includes("preview"))).toEqual(
    [],
  );
});

test.each([
  { origin: "https://elsewhere.example" },
  { origin: "null" },
  { "sec-fetch-site": "cross-site" },
  { "sec-fetch-site": "same-site" },
])(
  "a request with %j is refused by every staff route, even with the owner's cookie",
  async (headers) => {
    const owner = await newStaff(site);
    for (const endpoint of staffRoutes)
      expect(await statusOf(endpoint, { cookie: owner.cookie, ...headers }), endpoint.route).toBe(
        403,
      );
    expect(
      (await site.visitor.call(SIGN_IN, { username: "a", password: "b" }, headers)).errorCode,
    ).toBe("cross_site_request");
  },
);

describe("one member and another's data", async () => {
  const memberRoutes = site.router.endpoints.filter(({ access }) =>
    ["member", "real-member", "bettor"].includes(access),
  );
  const owner = await site.newPlayer({ username: "private_one", deposit: "777" });
  const other = await site.newPlayer();
  const { value: round } = await owner.rollDice("13.37");
  const deposit = await owner.value("POST /wps/relay/deposits", {
    method: "sandbox",
    amount: "777",
  });
  const payee = await readyPlayer(site, await newStaff(site));
  const { value: withdrawal } = await payee.withdraw("777");
  const report = {
    kind: "round",
    reference: round.roundId,
    text: "private words",
    requestKey: "12345678",
  };
  const { caseNumber } = await owner.value("POST /wps/relay/cases", report);
  await owner.value("POST /wps/relay/chat/messages", { text: "private words", messageKey: "1" });
  await sendInboxMessage(site.platform, site.db, await site.memberIdOf(owner), {
    title: "private words",
    body: "",
  });
  await site.platform.outbox.drain();
  const snapshot = () =>
    Promise.all(
      ["GET /wps/relay/inbox", "GET /wps/relay/cases", "GET /wps/member/devices"].map((route) =>
        owner.value(route),
      ),
    );
  const [inbox, , devices] = await snapshot();

  /** The owner's id for each route that takes one. A new such route fails the test until it is listed. */
  const ownersIds = {
    "GET /wps/member/records/bets/:roundId": round.roundId,
    "GET /wps/member/records/bets/:roundId/proof": round.roundId,
    "GET /wps/relay/deposits/:id": deposit.id,
    "POST /wps/relay/deposits/:id/cancel": deposit.id,
    "PUT /wps/relay/deposits/:id/receipt": deposit.id,
    "POST /wps/relay/deposits/:id/transfer": deposit.id,
    "GET /wps/transaction/withdraw/:id": withdrawal.id,
    "POST /wps/transaction/withdraw/:id/cancel": withdrawal.id,
    "DELETE /wps/member/bankCard/:id": payee.accountId,
    "DELETE /wps/relay/inbox/:id": inbox.list[0].id,
    "DELETE /wps/member/devices/:id": devices.list[0].id,
    "POST /wps/relay/cases/:caseNumber/messages": caseNumber,
  };

  test("no member route answers a visitor, or a staff cookie", async () => {
    const { cookie } = await newStaff(site);
    for (const endpoint of memberRoutes)
      expect(await statusOf(endpoint, { cookie }), endpoint.route).toBe(401);
  });

  test("no route that takes an id reads or changes another member's record", async () => {
    // The first look can itself move a device's last activity.
    await snapshot();
    const before = await snapshot();
    expect(Object.keys(ownersIds).sort()).toEqual(
      memberRoutes
        .filter(({ params, route }) => params && route !== RETRY_KEY)
        .map(({ route }) => route)
        .sort(),
    );
    for (const [route, id] of Object.entries(ownersIds)) {
      const reply = await other.call(
        route.replace(/:\w+/, id),
        route.startsWith("POST") ? { text: "mine", reference: "mine" } : undefined,
      );
      expect(reply.value ?? null, route).toBeNull();
    }
    await other.value("POST /wps/relay/inbox/read", { id: inbox.list[0].id });
    expect((await other.call("POST /wps/relay/cases", report)).errorCode).toBe(
      "case_subject_not_found",
    );
    expect(await snapshot()).toEqual(before);
    expect((await payee.value("GET /wps/transaction/withdraw")).accounts).toHaveLength(1);
  });

  test("a retry key is known only to the member who used it", async () => {
    const player = await site.newPlayer({ deposit: "100" });
    await player.rollDice("1", "mine");
    const route = RETRY_KEY.replace(":retryKey", "mine");
    expect([await player.value(route), await other.value(route)]).toEqual([
      { isUsed: true },
      { isUsed: false },
    ]);
  });

  test("no list shows another member's data, whatever it is asked for", async () => {
    const { id } = await owner.value("GET /wps/member/info");
    const query = new URLSearchParams({
      username: owner.username,
      memberId: id,
      id,
      token: owner.session.token,
    });
    for (const { route } of memberRoutes.filter(
      (endpoint) => endpoint.route.startsWith("GET") && !endpoint.params,
    )) {
      const response = await fetch(`${site.url}${route.slice(4)}?${query}`, {
        headers: { authorization: `Bearer ${other.session.token}` },
      });
      expect(await response.text(), route).not.toMatch(/private|777\.00|13\.37"/);
    }
  });
});
