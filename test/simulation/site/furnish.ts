import { createHash } from "node:crypto";
import { hash } from "@node-rs/argon2";
import { addStaff } from "#modules/people/staff";
import {
  BIRTHDAY,
  clubForm,
  identityForm,
  methodForm,
  PASSWORD,
  PAYMENT_PASSWORD,
  PHOTO,
} from "../forms.ts";
import type { Member } from "../model/member.ts";
import { type Model, openingModel, STAFF } from "../model/model.ts";
import { show } from "../model/money.ts";
import { CARD_GAMES, TABLE, TABLES } from "../model/poker.ts";
import { GROUP_OF_GAME, METHODS, type Settings, STAKES } from "../model/settings.ts";
import { reason } from "../step.ts";
import { send } from "./send.ts";
import { type Handles, ONLOOKER } from "./site.ts";
import type { App } from "./start-app.ts";

type Row = Record<string, string>;
type Call = <Value = Row>(caller: string, route: string, body?: unknown) => Promise<Value>;

interface Workshop {
  app: App;
  handles: Handles;
  call: Call;
}

/** Brings a new site to where the model opens. */
export async function furnish(app: App): Promise<Handles> {
  const model = openingModel();
  const handles: Handles = {
    logins: {},
    playerIds: {},
    accountIds: {},
    transferMethod: "",
    cardTableIds: { holdem: "", tongits: "" },
  };
  const call: Call = async (caller, route, body) => {
    const { reply } = await send(app.port, route, body, handles.logins[caller] ?? {});
    if (!reply.success) throw new Error(`${route} answered ${JSON.stringify(reply)}`);
    return reply.value as never;
  };
  const workshop = { app, handles, call };

  for (const username of STAFF) await hireStaff(workshop, username);
  await saveSettings(workshop, model.settings);
  await saveMethods(workshop, model.settings);
  await stockGames(workshop);
  await admitMembers(workshop, model);
  await app.rest();
  return handles;
}

async function hireStaff({ app, handles }: Workshop, username: string): Promise<void> {
  const author = { username: "simulation", address: "local", now: app.clock.now() };
  const account = { username, role: "owner", password: PASSWORD };
  await addStaff(app.platform, author, account, { mustChangePassword: false });
  const { cookie = "" } = await send(app.port, "POST /admin/api/session", account, {});
  handles.logins[username] = { cookie };
}

async function saveSettings({ call }: Workshop, settings: Settings): Promise<void> {
  const { cashier, identity, protection, referrals, agents, levels, aloneUpTo } = settings;
  const sections = { cashier, identity, protection, referrals, agents, vip: clubForm(levels) };
  for (const [section, value] of Object.entries(sections)) {
    await call("olga", `PUT /admin/api/settings/${section}`, { value, version: 0 });
  }
  await call("olga", "PUT /admin/api/adjustments/threshold", {
    threshold: show(aloneUpTo),
    version: 0,
  });
}

async function saveMethods({ call, handles }: Workshop, { methods }: Settings): Promise<void> {
  const { list } = await call<{ list: Row[] }>("olga", "GET /admin/api/payment-methods");
  const payee = { institution: "Test Bank", name: "Operator", number: "0012345678", qrUrl: null };
  const transfer = { name: "Bank transfer", enabled: true, provider: "manual", payee, version: 0 };
  for (const name of METHODS) {
    const { method = "" } = await call("olga", "PUT /admin/api/payment-methods", {
      ...(list.find((listed) => listed.method === name) ?? transfer),
      ...methodForm(methods[name]),
      ...(name === "maya-payout" && { provider: "sandbox" }),
    });
    if (name === "transfer") handles.transferMethod = method;
  }
}

async function stockGames({ app, call, handles }: Workshop): Promise<void> {
  await app.platform.jobs.runNow("sync-vendor-catalogues");
  const { list } = await call<{ list: Row[] }>("olga", "GET /admin/api/games?limit=100");
  const stakes = { minStake: show(STAKES.minimum), maxStake: show(STAKES.maximum) };
  for (const { id, gameId = "", version } of list) {
    const changes = gameId in GROUP_OF_GAME ? stakes : { enabled: false };
    await call("olga", `PATCH /admin/api/games/${id}`, { ...changes, version });
  }

  const lotteries = await call<Row[]>("olga", "GET /admin/api/lottery/games");
  await call("olga", "PUT /admin/api/lottery/games", {
    ...lotteries.find(({ gameId }) => gameId === "five-daily"),
    source: "official",
    everyMinutes: 30,
    closeSeconds: 15,
  });

  for (const kind of CARD_GAMES) {
    const { seatCount, smallBlind, bigBlind } = TABLES[kind];
    const table = await call<{ id: string }>("olga", "POST /admin/api/poker/tables", {
      kind,
      name: kind,
      seatCount,
      smallBlind: show(smallBlind),
      bigBlind: show(bigBlind),
      minBuyIn: show(TABLE.minBuyIn),
      maxBuyIn: show(TABLE.maxBuyIn),
      rakePercent: TABLE.rakeRate / 100,
      rakeCap: "100",
      turnSeconds: 120,
      isOpen: true,
    });
    handles.cardTableIds[kind] = table.id;
  }
}

async function admitMembers(workshop: Workshop, { members }: Model): Promise<void> {
  const { app, call } = workshop;
  await register(workshop, ONLOOKER);
  for (const member of members) {
    const { name, upline, inviter, isAgent } = member;
    await (member.worth > 0n
      ? bringOver(workshop, member)
      : register(workshop, name, inviter?.name));
    const placement = { username: name, upline: upline?.name ?? "", makesAgent: isAgent, reason };
    await call("olga", "PUT /admin/api/agents/placement", placement);
    await call(name, "GET /wps/game/seeds");
  }

  // A hash carries its own costs, so these are quick to check.
  const cheap = { memoryCost: 8, timeCost: 1 };
  const passwordHash = await hash(PASSWORD, cheap);
  const paymentPasswordHash = await hash(PAYMENT_PASSWORD, cheap);
  await app.platform.db.updateTable("members").set({ passwordHash, paymentPasswordHash }).execute();

  for (const member of members) {
    const place = members.findIndex(({ name }) => name === member.person);
    await readyToWithdraw(workshop, member, `0917555123${place}`);
  }
  // The sandbox vendor makes its key at its first call.
  await call("", "POST /sandbox/vendor/calls", {
    kind: "balance",
    user: "-",
    token: "-",
    round: "-",
    stake: "1",
  });
}

async function register({ call, handles }: Workshop, username: string, inviter?: string) {
  const { token } = await call("", "PUT /wps/member/register", {
    username,
    password: PASSWORD,
    confirmPassword: PASSWORD,
    birthday: BIRTHDAY,
    ageConfirmed: true,
    termsAccepted: true,
    affiliateCode: inviter && (await call(inviter, "GET /wps/member/info")).affiliateCode,
  });
  await remember({ call, handles }, username, token);
}

async function bringOver({ app, call, handles }: Workshop, { name, worth, upline }: Member) {
  const digest = createHash("md5").update(PASSWORD).digest("hex");
  const row = [name, BIRTHDAY, `md5$$${digest}`, show(worth), upline?.name];
  const file = Buffer.from(`Username,Date of birth,Password hash,Balance,Upline\n${row.join()}`);
  const { id } = await call("olga", "POST /admin/api/imports", file);
  await call("olga", `POST /admin/api/imports/${id}`, { action: "propose", reason });
  await call("otto", `POST /admin/api/imports/${id}`, { action: "approve", reason });
  await app.platform.background.runNow("import players");
  const credentials = { type: "username", username: name, password: PASSWORD };
  const { token } = await call("", "POST /wps/session/login", credentials);
  await remember({ call, handles }, name, token);
}

async function remember({ call, handles }: Omit<Workshop, "app">, username: string, token = "") {
  handles.logins[username] = { authorization: `Bearer ${token}` };
  handles.playerIds[username] = (await call<{ id: string }>(username, "GET /wps/member/info")).id;
}

async function readyToWithdraw({ call, handles }: Workshop, member: Member, accountNumber: string) {
  const { name, legalName } = member;
  for (const side of ["front", "back", "selfie"]) {
    await call(name, `PUT /wps/member/identity/photo?side=${side}`, PHOTO);
  }
  await call(name, "POST /wps/member/identity", identityForm(member));
  const { list } = await call<{ list: Row[] }>("olga", "GET /admin/api/identity");
  await call("olga", `POST /admin/api/identity/${list[0]?.id}/decision`, { action: "approve" });

  const account = await call<{ id: string }>(name, "POST /wps/member/bankCard", {
    method: "gcash-payout",
    accountNumber,
    holderName: legalName,
    paymentPassword: PAYMENT_PASSWORD,
  });
  handles.accountIds[name] = account.id;
}
