import { sql } from "kysely";
import { expect, test } from "vitest";
import { together } from "#platform/database/sql";
import { siteForSuite } from "#test/site";

const site = await siteForSuite();

function divideTogether(divisors: number[]) {
  return site.platform.inBetTransaction(async (tx) => {
    const answers = await together(
      divisors.map((by) => sql`select 12 / ${by}::bigint as whole_part`.execute(tx)),
    );
    return answers.map(({ rows }) => rows);
  });
}

test("statements that leave together each get their own rows, even after a first try that failed", async () => {
  await expect(divideTogether([0, 2])).rejects.toThrow("division by zero");
  await expect(divideTogether([2, 0, 3])).rejects.toThrow("division by zero");

  expect(await divideTogether([2, 3])).toEqual([[{ wholePart: 6n }], [{ wholePart: 4n }]]);
});

test("a connection goes on past the statements that it can keep prepared", async () => {
  const numbers = Array.from({ length: 250 }, (_, number) => number);
  const askAll = (tx) =>
    together(numbers.map((number) => sql`select ${sql.lit(number)} as number`.execute(tx)));

  for (const _turn of [1, 2]) {
    const answers = await site.platform.inBetTransaction(askAll);
    expect(answers.map(({ rows }) => rows[0].number)).toEqual(numbers);
  }
});
