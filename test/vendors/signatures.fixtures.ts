import { createPublicKey } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { siteForSuite } from "#test/site";
import { isSigned } from "../../src/server/adapters/hub88/signature.ts";
import { fakeHub88, postToWallet } from "./fake-hub88.ts";

const keyFile = join(process.env.FIXTURES_DIR, "hub88-demo-public.pem");
const key = createPublicKey(readFileSync(keyFile));
const [, ...samples] = readFileSync(join(process.env.FIXTURES_DIR, "hub88-signatures.csv"), "utf8")
  .trim()
  .split(/\r?\n/)
  .map((line) => line.split(";"));

const hub = await fakeHub88([]);
const site = await siteForSuite({ env: { ...hub.env, HUB88_PUBLIC_KEY_FILE: keyFile } });

test("Hub88's five published samples verify, and none does with a space added", () => {
  const verify = (suffix) =>
    samples.map(([data, signature]) => isSigned(Buffer.from(data + suffix), signature, key));
  expect(verify("")).toEqual([true, true, true, true, true]);
  expect(verify(" ")).toEqual([false, false, false, false, false]);
});

test("over HTTP each sample passes the signature check, and is refused only as no bet", async () => {
  for (const [data, signature] of samples) {
    const reply = await postToWallet(site, "hub88/transaction/bet", data, signature);
    expect(reply.status, data).toBe("RS_ERROR_WRONG_SYNTAX");
  }
});
