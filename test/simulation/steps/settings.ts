import { clubForm, methodForm } from "../forms.ts";
import type { Refusals } from "../model/model.ts";
import { pesos } from "../model/money.ts";
import { type Level, METHODS } from "../model/settings.ts";
import { isOverCeiling } from "../model/teams.ts";
import { isInPlay, makeDefaultMoves } from "../pass-time.ts";
import { stepKind } from "../step.ts";
import { listed, type World } from "../world.ts";

async function saveSection(world: World, section: string, value: object, refusals: Refusals = {}) {
  const path = `/admin/api/settings/${section}`;
  const { version } = await world.read<{ version: number }>("olga", `GET ${path}`);
  await world.ask("olga", `PUT ${path}`, { value, version }, refusals);
}

export const editSettings = stepKind({
  weight: 6,
  choose: (dice) =>
    dice.pick([
      {
        section: "cashier",
        value: { dailyAmount: dice.pick(["1000", "30000"]), dailyCount: dice.pick([1, 5]) },
      },
      { section: "cashier", value: { pauseHours: dice.pick([0, 24]), mayCancel: dice.chance(70) } },
      { section: "cashier", value: { secondApproverAbove: dice.pick(["200", "1500"]) } },
      { section: "identity", value: { requiredBefore: dice.pick(["deposit", "withdrawal"]) } },
      {
        section: "protection",
        value: { raiseWaitHours: dice.pick([24, 48]), realityMinutes: dice.pick([15, 120]) },
      },
      {
        section: "referrals",
        value: { enabled: dice.chance(70), validBets: dice.pick([50, 600]) },
      },
      {
        section: "agents",
        value: { approveAbove: dice.pick([0, 1, 100]), largestTransfer: dice.pick([100, 2_000]) },
      },
    ]),
  async take(world, { section, value }) {
    await saveSection(world, section, value);
    Object.assign(world.model.settings[section], value);
  },
});

const LEVELS: Level[] = [
  { name: "Bronze", validBets: 0, reward: 0, rebateRate: 5 },
  { name: "Copper", validBets: 100, reward: 7, rebateRate: 8 },
  { name: "Silver", validBets: 300, reward: 20, rebateRate: 12 },
  { name: "Jade", validBets: 800, reward: 35, rebateRate: 15 },
  { name: "Gold", validBets: 1_500, reward: 60, rebateRate: 25 },
  { name: "Lavish", validBets: 3_000, reward: 100, rebateRate: 60 },
];

export const editClub = stepKind({
  weight: 3,
  choose: (dice) => ({
    names: LEVELS.filter(
      ({ name }) =>
        name === "Silver" || name === "Gold" || dice.chance(name === "Lavish" ? 45 : 55),
    ).map(({ name }) => name),
  }),
  async take(world, { names }) {
    const { model } = world;
    const levels = LEVELS.filter(({ name }) => names.includes(name));
    const changed = { ...model, settings: { ...model.settings, levels } };
    await saveSection(world, "vip", clubForm(levels), {
      rates_above_ceiling: model.members.some(
        (member) => !member.upline && isOverCeiling(changed, member),
      ),
    });
    model.settings.levels = levels;
  },
});

export const editMethod = stepKind({
  weight: 4,
  choose: (dice) => ({
    name: dice.pick(METHODS.filter((name) => name !== "voucher")),
    minimum: dice.pick([10, 10, 100, 100, 200]),
    maximum: dice.pick([1_000, 20_000]),
    feeRate: dice.pick([0, 125]),
    feeFixed: dice.pick([0, 15]),
  }),
  async take(world, { name, minimum, maximum, feeRate, feeFixed }) {
    const method = {
      minimum: pesos(minimum),
      maximum: pesos(maximum),
      feeRate,
      feeFixed: pesos(feeFixed),
    };
    const code = name === "transfer" ? world.site.transferMethod : name;
    const { list } = await world.read<{ list: { method: string }[] }>(
      "olga",
      "GET /admin/api/payment-methods",
    );
    const body = {
      ...listed(
        "methods",
        list.find((one) => one.method === code),
      ),
      ...methodForm(method),
    };
    await world.ask("olga", "PUT /admin/api/payment-methods", body, {
      method_fee_too_large: feeFixed >= minimum,
    });
    world.model.settings.methods[name] = method;
  },
});

export const switchGame = stepKind({
  weight: 3,
  choose(dice, { settings }) {
    const [disabled] = settings.disabledGames;
    return {
      gameId: disabled ?? dice.pick(["limbo", "mines", "mines", "ember-dragon"]),
      enabled: !!disabled,
    };
  },
  async take(world, { gameId, enabled }) {
    type Games = { list: { id: string; gameId: string; version: number }[] };
    const { list } = await world.read<Games>("olga", `GET /admin/api/games?search=${gameId}`);
    const { id, version } = listed(
      "games",
      list.find((game) => game.gameId === gameId),
    );
    await world.ask("olga", `PATCH /admin/api/games/${id}`, { enabled, version });
    world.model.settings.disabledGames[enabled ? "delete" : "add"](gameId);
    await world.site.runTimer("end withdrawn rounds");
    await makeDefaultMoves(
      world,
      world.model.bets.filter((bet) => bet.gameId === gameId && isInPlay(bet) && !enabled),
    );
  },
});
