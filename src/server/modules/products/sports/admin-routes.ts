import * as feedContract from "#contract/admin/odds-feed";
import * as contract from "#contract/admin/sports";
import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";
import { confirmResult, discardResult, proposeResult } from "./decide-result.ts";
import { addFixture, editFixture, setLiabilityCap, setSuspension } from "./edit-fixture.ts";
import { answerQuestion } from "./feed/ask-staff.ts";
import { readFeedDesk, saveFeedChoices } from "./feed/feed-desk.ts";
import type { OddsFeed } from "./feed/odds-feed.ts";
import { applyImport, checkImport, exportFixtures, sampleFixtures } from "./import-fixtures.ts";
import { listFixtureRows, readFixture } from "./read-desk.ts";

export function routeSportsDesk(router: Router, platform: Platform, feed?: OddsFeed): void {
  router.route(contract.listFixtureRows, ({ query }) => listFixtureRows(platform, query));
  router.route(contract.readFixture, ({ params }) => readFixture(platform, BigInt(params.id)));
  router.route(contract.addFixture, ({ caller, body }) => addFixture(platform, caller, body));
  router.route(contract.changeFixture, ({ caller, params, body }) =>
    editFixture(platform, caller, { ...params, ...body }),
  );
  router.route(contract.setSuspension, ({ caller, params, body }) =>
    setSuspension(platform, caller, { ...params, ...body }),
  );
  router.route(contract.setLiabilityCap, ({ caller, params, body }) =>
    setLiabilityCap(platform, caller, { ...params, ...body }),
  );

  router.route(contract.proposeResult, ({ caller, params, body }) =>
    proposeResult(platform, caller, { ...params, ...body }),
  );
  router.route(contract.confirmResult, ({ caller, params, body }) =>
    confirmResult(platform, caller, { ...params, ...body }),
  );
  router.route(contract.discardResult, ({ caller, params, body }) =>
    discardResult(platform, caller, { ...params, ...body }),
  );

  router.route(feedContract.readFeedDesk, async () => ({
    feed: feed ? await readFeedDesk(platform, feed) : null,
  }));
  router.route(feedContract.saveFeedChoices, ({ caller, body }) =>
    saveFeedChoices(platform, feed, caller, body),
  );
  router.route(contract.answerQuestion, ({ caller, params, body }) =>
    answerQuestion(platform, caller, { ...params, ...body }),
  );

  router.raw(contract.sampleFixtures, () => sampleFixtures(platform));
  router.raw(contract.exportFixtures, () => exportFixtures(platform));
  router.route(contract.checkImport, ({ body, query }) => checkImport(platform, body, query));
  router.route(contract.applyImport, ({ caller, body, query }) =>
    applyImport(platform, caller, body, query),
  );
}
