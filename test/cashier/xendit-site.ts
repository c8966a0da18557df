import { afterEach, expect } from "vitest";
import { siteForSuite } from "#test/site";
import { newStaff } from "#test/staff";
import { CALLBACK_TOKEN, SECRET_KEY, startFakeXendit } from "./fake-xendit.ts";

/** A site for one file, connected to a fake Xendit. */
export async function siteWithXendit() {
  const xendit = await startFakeXendit();
  const env = {
    XENDIT_SECRET_KEY: SECRET_KEY,
    XENDIT_CALLBACK_TOKEN: CALLBACK_TOKEN,
    XENDIT_API_URL: xendit.url,
    PROVIDER_TIMEOUT_MS: "1500",
  };
  const site = await siteForSuite({ env });
  const staff = await newStaff(site);

  afterEach(async () => expect(await site.ledgerProblems()).toEqual([]));

  function callBack(event, data, token = CALLBACK_TOKEN) {
    return site.visitor.call(
      "POST /payments/xendit/callback",
      { event, data },
      { "x-callback-token": token },
    );
  }

  async function poll() {
    site.clock.advance(60_000);
    await site.platform.jobs.runNow("poll-payments");
  }

  return { xendit, env, site, staff, callBack, poll };
}
