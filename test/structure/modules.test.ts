import { expect, test } from "vitest";
import { checkRoutes } from "../../scripts/modules/check-routes.ts";
import { checkTableUses } from "../../scripts/modules/check-table-uses.ts";
import { parseSource } from "../../scripts/modules/syntax.ts";

const tiers = [
  ["base/ledger"],
  ["products/dice", "products/keno"],
  ["business/cashier"],
  ["desks/reports"],
];
const stores = {
  "base/ledger": "wallets: {}; retryKeys: {}",
  "products/dice": "diceRolls: {}",
  "products/keno": "kenoDraws: {}",
  "business/cashier": "deposits: {}",
};

function problemsOf(module: string, text: string, offers = {}) {
  const declared = Object.entries(stores).map(([owner, tables]) => ({
    path: `modules/${owner}/store.ts`,
    text: `declare module "#platform/database/sql" { interface Tables { ${tables} } }`,
  }));
  const sources = [...declared, { path: `modules/${module}/use.ts`, text }].map(parseSource);
  const usual = {
    "base/ledger": ["wallets"],
    "products/keno": ["keno_draws"],
    "business/cashier": ["deposits"],
  };
  return checkTableUses(sources, { tiers, offers: { ...usual, ...offers } });
}

/** A file with one raw statement. `#{…}` stands for a template's value. */
const raw = (statement: string) => `sql<Row>\`${statement.replaceAll("#{", "${")}\``;
const DICE = "src/server/modules/products/dice/use.ts:1: products/dice";

test("a module uses its own tables and reads what a lower one offers", () => {
  const text = `db.insertInto("diceRolls"); db.selectFrom("diceRolls").innerJoin("wallets as own");
    ${raw("select deposits, 'from deposits' from wallets order by 1, deposits for update -- join deposits")}`;
  expect(problemsOf("products/dice", text)).toEqual([]);
});

test.each([
  'db.selectFrom("retryKeys")',
  'db.selectFrom(["wallets", "retryKeys as used"])',
  'db.selectFrom("wallets").leftJoin("retryKeys", "a", "b")',
  'db.updateTable("diceRolls").from("retryKeys")',
  'db.deleteFrom("diceRolls").using("retryKeys")',
  'function read(table: "wallets" | "retryKeys") { db.selectFrom(table); }',
  'const table = "retry_keys"; sql.table(table)',
  'sql.raw("select 1 from retry_keys")',
  raw("select 1 FROM retry_keys"),
  raw("select 1 from unnest(#{ids}) as given (a, b), public.retry_keys"),
  raw('select 1 from wallets join dice_rolls on a = b, "retry_keys"'),
  raw("exists (select from (retry_keys join wallets using (id)))"),
])("a read of a table that is not offered fails: %s", (text) => {
  expect(problemsOf("products/dice", text)).toEqual([
    `${DICE} reads retry_keys, which base/ledger does not offer in scripts/offers.js.`,
  ]);
});

test("a read upward or sideways fails, even of a table that is offered", () => {
  expect(
    problemsOf("products/dice", `db.selectFrom("deposits"); ${raw("from keno_draws")}`),
  ).toEqual([
    `${DICE} reads deposits of business/cashier, which is not below it.`,
    `${DICE} reads keno_draws of products/keno, which is not below it.`,
  ]);
});

test.each([
  'db.insertInto("wallets")',
  'db.updateTable("wallets")',
  'db.deleteFrom("wallets")',
  raw("insert into wallets values (1)"),
  raw("with changed as (update only wallets set cash = 0) select 1"),
  raw("delete from wallets"),
  raw("truncate wallets"),
  raw('update #{sql.table("wallets")} set cash = 0'),
])("a write to another module's table fails, from a desk too: %s", (text) => {
  expect(problemsOf("desks/reports", `// ₱₱₱₱₱₱₱₱₱₱₱₱₱₱₱₱\n${text}\n\n`)).toEqual([
    "src/server/modules/desks/reports/use.ts:2: desks/reports writes wallets, which only base/ledger may write.",
  ]);
});

test("a desk reads any table, but another module may not hide which one it reads", () => {
  const text = "function read(table: string) { db.selectFrom(table).innerJoin('diceRolls'); }";
  expect(problemsOf("desks/reports", text)).toEqual([]);
  expect(problemsOf("products/dice", text)).toEqual([
    `${DICE} hides a table's name; type it as a union of names.`,
  ]);
});

test("a table has one owner, and only that one can offer it", () => {
  const text = "interface Tables { wallets: {} }";
  expect(problemsOf("products/dice", text, { "base/ledger": ["deposits"] })).toEqual([
    "base/ledger and products/dice both declare wallets.",
    "scripts/offers.js: base/ledger offers deposits, which it does not own.",
  ]);
});

test("a routes file may route, but not query, start jobs, follow events or mount", () => {
  const text = `import { mountDesk } from "./admin-routes.ts";
    router.route(contract.roll, ({ body }) => roll(platform, body));
    router.route(contract.list, () => db.selectFrom("diceRolls"));
    platform.jobs.schedule("sweep", "* * * * *", sweep);
    outbox.consume("deposit.paid", count);`;
  const inFile = (name: string) =>
    checkRoutes([parseSource({ path: `modules/products/dice/${name}`, text })]);

  expect(inFile("mount.ts")).toEqual([]);
  expect(inFile("routes.ts").map((problem) => problem.replace(/.*routes\.ts:/, ""))).toEqual([
    "1: a routes file mounts another, which mount.ts does.",
    "3: a routes file builds a query, which belongs in a file of its own.",
    "4: a routes file starts a job, which belongs in mount.ts.",
    "5: a routes file follows events, which belongs in mount.ts.",
  ]);
});
