import { readRakeReport } from "#contract/admin/poker";
import * as contract from "#contract/admin/reports";
import { readReturns } from "#contract/admin/rounds";
import { readWaitingWork } from "#contract/admin/waiting-work";
import type { Router } from "#platform/http/router";
import type { Platform } from "#platform/platform";
import { countWaitingFor } from "./count-waiting.ts";
import { buildDashboard } from "./dashboard.ts";
import { exportRecords } from "./export-records.ts";
import { playCsv, roundsCsv, runExport, statementCsv, trialBalanceCsv } from "./exports.ts";
import { splitPayments } from "./payment-lines.ts";
import { checkPeriod } from "./period.ts";
import { readPlayPage } from "./play-report.ts";
import { buildRakeReport } from "./rake-report.ts";
import { readTotals } from "./read-totals.ts";
import { saveRates } from "./regulator-rates.ts";
import { buildReturns } from "./returns-report.ts";
import { discardSignature, readStatement, signMonth } from "./sign-month.ts";
import { trialBalance } from "./trial-balance.ts";
import { listWithholdings, withholdingsCsv } from "./withholding-register.ts";

export function mountStaffReports(router: Router, platform: Platform): void {
  const { db, clock, config } = platform;
  const balanceOf = async (period: contract.Period) => ({
    list: await readTotals(platform, (totals) => trialBalance(totals, period)),
    payments: await splitPayments(platform, period),
  });

  router.route(
    readRakeReport,
    ({ query }) =>
      checkPeriod(query) ??
      readTotals(platform, (totals) => buildRakeReport(totals, query, config.timeZone)),
  );

  router.route(
    contract.readDashboard,
    ({ query }) =>
      checkPeriod(query) ??
      readTotals(platform, (totals) => buildDashboard(totals, clock.now(), query)),
  );

  router.route(readWaitingWork, ({ caller }) => countWaitingFor(db, caller));
  router.route(
    contract.readPlayReport,
    ({ query }) =>
      checkPeriod(query) ?? readTotals(platform, (totals) => readPlayPage(totals, query)),
  );

  router.route(
    readReturns,
    ({ query }) =>
      checkPeriod(query) ?? readTotals(platform, (totals) => buildReturns(platform, totals, query)),
  );

  router.raw(contract.exportPlayReport, ({ caller, query }) =>
    runExport(platform, caller, "play", query, (source) => playCsv(source, query.by, query)),
  );

  router.raw(contract.exportRounds, ({ caller, query }) =>
    runExport(platform, caller, "rounds", query, (source) => roundsCsv(source, query)),
  );

  router.raw(contract.exportDeposits, (call) => exportRecords(platform, "deposits", call));
  router.raw(contract.exportWithdrawals, (call) => exportRecords(platform, "withdrawals", call));
  router.raw(contract.exportJournal, (call) => exportRecords(platform, "journal", call));
  router.raw(contract.exportAudit, (call) => exportRecords(platform, "audit", call));

  router.route(
    contract.readTrialBalance,
    async ({ query }) => checkPeriod(query) ?? balanceOf(query),
  );

  router.raw(
    contract.exportTrialBalance,
    async ({ query }) => checkPeriod(query) ?? trialBalanceCsv(await balanceOf(query), query),
  );
}

export function mountStatements(router: Router, platform: Platform): void {
  router.route(contract.readStatement, ({ query }) => readStatement(platform, query.month));
  router.raw(contract.exportStatement, async ({ query: { month } }) =>
    statementCsv(await readStatement(platform, month), month),
  );
  router.route(contract.saveRates, ({ caller, body }) => saveRates(platform, caller, body));
  router.route(contract.signMonth, ({ caller, body }) => signMonth(platform, caller, body));
  router.route(contract.discardSignature, ({ caller, body }) =>
    discardSignature(platform, caller, body),
  );

  router.route(
    contract.listWithholdings,
    ({ query }) => checkPeriod(query) ?? listWithholdings(platform, query),
  );
  router.raw(contract.exportWithholdings, ({ caller, query }) =>
    runExport(platform, caller, "withholding", query, (source) =>
      withholdingsCsv(source, caller, query),
    ),
  );
}
