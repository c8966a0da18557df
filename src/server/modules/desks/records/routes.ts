import * as history from "#contract/bet-history";
import { readMemberInfo } from "#contract/member";
import type { Translate } from "#contract/player-text";
import { proveOwnRound } from "#contract/proofs";
import { downloadStatement, readStatement } from "#contract/protection";
import * as records from "#contract/records";
import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";
import type { Refusal } from "#platform/refusal";
import { listRounds, readRound } from "./bet-history.ts";
import { listDeposits } from "./deposits.ts";
import {
  downloadBets,
  downloadDeposits,
  downloadOwnStatement,
  downloadProfit,
  downloadTransactions,
  downloadWithdrawals,
} from "./downloads.ts";
import { readOwnInfo } from "./member-info.ts";
import { checkPeriod } from "./periods.ts";
import { listProfit } from "./profit.ts";
import { proveRound } from "./prove-round.ts";
import { buildOwnStatement } from "./statement.ts";
import { listTransactions } from "./transactions.ts";
import { listWithdrawals } from "./withdrawals.ts";

export function routeRecords(router: Router, platform: Platform): void {
  function ofCaller<Query extends records.Period, Reply>(
    read: (platform: Platform, memberId: bigint, query: Query, translate: Translate) => Reply,
  ) {
    return (call: {
      caller: { id: bigint };
      query: Query;
      translate: Translate;
    }): Reply | Refusal =>
      checkPeriod(call.query) ?? read(platform, call.caller.id, call.query, call.translate);
  }

  router.route(history.listRounds, ofCaller(listRounds));
  router.route(records.listDeposits, ofCaller(listDeposits));
  router.route(records.listWithdrawals, ofCaller(listWithdrawals));
  router.route(records.listTransactions, ofCaller(listTransactions));
  router.route(records.listProfit, ofCaller(listProfit));

  router.raw(history.downloadRounds, ofCaller(downloadBets));
  router.raw(records.downloadDeposits, ofCaller(downloadDeposits));
  router.raw(records.downloadWithdrawals, ofCaller(downloadWithdrawals));
  router.raw(records.downloadTransactions, ofCaller(downloadTransactions));
  router.raw(records.downloadProfit, ofCaller(downloadProfit));

  router.route(readMemberInfo, ({ caller }) => readOwnInfo(platform, caller.id));
  router.route(readStatement, ({ caller, query }) =>
    buildOwnStatement(platform, caller.id, query.days),
  );
  router.raw(downloadStatement, ({ caller, query, translate }) =>
    downloadOwnStatement(platform, caller.id, query.days, translate),
  );
  router.route(proveOwnRound, ({ caller, params }) =>
    proveRound(platform, caller.id, BigInt(params.roundId)),
  );
  router.route(history.readRound, ({ caller, params }) =>
    readRound(platform, caller.id, BigInt(params.roundId)),
  );
}
