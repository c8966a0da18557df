# Prometheus rules. docs/operations.md says what to do about each.
# SiteDown expects the scrape job to be named evenhand.
groups:
  - name: evenhand
    rules:
      - alert: LedgerMismatch
        expr: max(evenhand_ledger_problems) > 0
        labels: { severity: critical }
        annotations: { summary: The books do not balance. Run evenhand ledger verify. }

      - alert: LedgerNotChecked
        expr: time() - max(evenhand_ledger_checked_timestamp_seconds) > 3600
        for: 25h
        labels: { severity: warning }
        annotations: { summary: The daily check of the books has not run. }

      - alert: BetLaneStalled
        expr: max(evenhand_bet_lane_stalled) > 0
        labels: { severity: critical }
        annotations:
          { summary: Bets have stalled in a process. Check the database's load and locks. }

      - alert: ListenConnectionDown
        expr: max(evenhand_listen_connection_down) > 0
        for: 2m
        labels: { severity: warning }
        annotations: { summary: A process cannot hear the database and its open pages go stale. }

      - alert: BeaconDown
        expr: max(evenhand_beacon_down) > 0
        for: 2m
        labels: { severity: critical }
        annotations: { summary: No drand relay answers and shared rounds wait. }

      - alert: StuckSettlement
        expr: max(evenhand_stuck_settlements) > 0
        for: 1m
        labels: { severity: critical }
        annotations:
          { summary: A draw or match or table round cannot finish paying. The log names it. }

      - alert: StuckPayouts
        expr: max(evenhand_stuck_payouts) > 0
        for: 30m
        labels: { severity: warning }
        annotations: { summary: Approved withdrawals are still unpaid. }

      - alert: ReconciliationFailing
        expr: max(evenhand_failed_reconciliations) > 0
        labels: { severity: warning }
        annotations: { summary: Payments could not be reconciled. The back office gives the cause. }

      - alert: OddsFeedFailing
        expr: max(evenhand_odds_feed_failing) > 0
        for: 10m
        labels: { severity: warning }
        annotations: { summary: The odds feed cannot be read. The back office gives the cause. }

      - alert: JobLag
        expr: max(evenhand_job_lag_seconds) > 300 or max(evenhand_event_lag_seconds) > 300
        for: 5m
        labels: { severity: warning }
        annotations: { summary: Jobs or totals are over five minutes behind. }

      - alert: WorkFailing
        expr: max(evenhand_failing_jobs) + max(evenhand_failing_events) > 0
        for: 15m
        labels: { severity: warning }
        annotations: { summary: A job or an event keeps failing. The log names it. }

      - alert: WebhookStopped
        expr: max(evenhand_failed_webhooks) > 0
        labels: { severity: warning }
        annotations: { summary: A webhook has stopped. Its delivery log gives the cause. }

      - alert: SiteDown
        expr: up{job="evenhand"} == 0 or evenhand_database_up == 0
        for: 1m
        labels: { severity: critical }
        annotations: { summary: A host does not answer or cannot reach the database. }

      - alert: ServerErrors
        expr: >
          sum(rate(evenhand_http_request_seconds_count{status=~"5.."}[5m]))
          / sum(rate(evenhand_http_request_seconds_count[5m])) > 0.02
        for: 5m
        labels: { severity: warning }
        annotations: { summary: Over 2% of requests fail or are turned away as busy. }
