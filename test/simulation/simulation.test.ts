import { expect, inject, test } from "vitest";
import { simulate } from "./simulate.ts";
import { KINDS } from "./steps/index.ts";

const seed = Number(process.env.SEED ?? 1);
const WORLDS = 12;

test(`the whole site agrees with a model of its rules, whatever people do (SEED=${seed})`, async () => {
  const postgresUrl = inject("postgresUrl");
  const { outcomes, failure } = await simulate({
    postgresUrl,
    seed,
    worlds: WORLDS,
    secondsToShrink: 90,
  });
  if (failure) expect.fail(failure);

  const kindsThat = (fits) => new Set(outcomes.filter(fits).map(({ kind }) => kind));
  const accepted = kindsThat(({ verdict }) => verdict === "accepted");
  const refused = kindsThat(({ verdict }) => verdict !== "accepted" && verdict !== "skipped");
  const refusable = kindsThat(({ mayBeRefused }) => mayBeRefused);
  expect({
    neverAccepted: Object.keys(KINDS).filter((kind) => !accepted.has(kind)),
    neverRefused: [...refusable].filter((kind) => !refused.has(kind)),
  }).toEqual({ neverAccepted: [], neverRefused: [] });
}, 480_000);
