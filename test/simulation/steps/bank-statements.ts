import { DAY, MINUTE } from "../model/calendar.ts";
import { creditByHand, type Deposit } from "../model/deposits.ts";
import type { Staff } from "../model/model.ts";
import { pesos, show } from "../model/money.ts";
import { madeAt, stepKind } from "../step.ts";
import { expectFields, expectSame, type World } from "../world.ts";

const BASE = "/admin/api/bank-statements";

interface Results {
  list: { status: string | null; refusal: { errorCode: string } | null }[];
}

/** The bank's record of a transfer never changes, however many statements show it. */
async function importLines(world: World, staff: Staff, deposits: Deposit[], fault: string) {
  const known = deposits.filter(({ line }) => line).length;
  const rows = deposits.map((deposit) => {
    deposit.line ??= {
      amount: deposit.amount - (fault === "short" ? pesos(1) : 0n),
      at: deposit.createdAt - (fault === "early" ? DAY + MINUTE : 0),
    };
    return `${new Date(deposit.line.at).toISOString()},BANK${deposit.step},${show(deposit.line.amount)}`;
  });
  const file = Buffer.from(["Date,Reference,Credit", ...rows].join("\n"));
  const route = `POST ${BASE}/import?method=${world.site.transferMethod}`;
  const report = await world.read<object>(staff, route, file);
  expectFields("An imported statement", { added: rows.length - known, known }, report);
}

function creditFromLine(world: World, deposit: Deposit, staff: Staff): string {
  const { status, line, amount, createdAt, firstApprover } = deposit;
  if (status !== "review" && status !== "held") return "payment_moved_on";
  const isSure = status === "review" && line?.amount === amount && line.at === createdAt;
  if (!isSure) return "bank_match_not_sure";
  if (firstApprover === staff) return "payment_needs_second_person";
  creditByHand(world.model, deposit, staff);
  return deposit.status;
}

export const creditFromStatement = stepKind({
  weight: 10,
  choose(dice, { deposits }) {
    const transfers = deposits.filter(({ method }) => method === "transfer");
    return {
      deposit: dice.mostly(transfers, ({ status }) => status === "review").step,
      overlap: dice.mostly(transfers, ({ line }) => line !== undefined).step,
      fault: dice.pick(["none", "none", "none", "short", "early"]),
      staff: dice.staff(),
    };
  },
  async take(world, { deposit, overlap, fault, staff }) {
    const deposits = [...new Set([overlap, deposit])].map((step) =>
      madeAt(world.model.deposits, step),
    );
    await importLines(world, staff, deposits, fault);
    // A step credits one at most, since offers follow a deposit only between steps.
    for (const one of deposits) {
      const route = `POST ${BASE}/credits`;
      const reply = await world.site.send(
        staff,
        route,
        { ids: [one.id] },
        `statement-${world.step}`,
      );
      const [result] = world.judge<Results>(staff, route, reply, {}).list;
      const expected = creditFromLine(world, one, staff);
      expectSame(
        "A credit from a statement",
        expected,
        result?.status ?? result?.refusal?.errorCode,
      );
      if (result?.status === "paid") return;
    }
  },
});
