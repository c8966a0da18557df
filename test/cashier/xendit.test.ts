import { readFileSync } from "node:fs";
import { afterEach, describe, expect, test } from "vitest";
import { expectAccessible, visit } from "#test/browser";
import { siteForSuite, startSite } from "#test/site";
import { newStaff, openDesk } from "#test/staff";
import { runStatement } from "../../scripts/postgres.ts";
import { CALLBACK_TOKEN, SECRET_KEY, startFakeXendit } from "./fake-xendit.ts";
import { act, changeMethod, readyPlayer, todayOf } from "./support.ts";

const xendit = await startFakeXendit();
const env = {
  XENDIT_SECRET_KEY: SECRET_KEY,
  XENDIT_CALLBACK_TOKEN: CALLBACK_TOKEN,
  XENDIT_API_URL: xendit.url,
  PROVIDER_TIMEOUT_MS: "1500",
};
const site = await siteForSuite({ env });
// The scheduled poll would take the faults that are meant for a test's own calls.
await site.platform.jobs.stop();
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

async function openDeposit(amount = "400") {
  const player = await site.newPlayer();
  const deposit = await player.value("POST /wps/relay/deposits", { method: "gcash", amount });
  const status = async () => (await player.value(`GET /wps/relay/deposits/${deposit.id}`)).status;
  return { player, deposit, status, request: xendit.requestFor(deposit.id) };
}

describe("deposits", () => {
  test("a payment request has the documented shape, and the player is sent to its page", async () => {
    const { deposit, request } = await openDeposit("₱1,123.45");
    const back = `${site.url}/m/payment/${deposit.id}`;

    expect(xendit.calls.at(-1).headers["api-version"]).toBe("2024-11-11");
    expect(xendit.calls.at(-1).body).toEqual({
      reference_id: deposit.id,
      type: "PAY",
      country: "PH",
      currency: "PHP",
      request_amount: 1123.45,
      capture_method: "AUTOMATIC",
      channel_code: "GCASH",
      channel_properties: {
        success_return_url: back,
        failure_return_url: back,
        cancel_return_url: back,
      },
    });
    expect(deposit.payUrl).toBe(`https://wallet.example/${request.payment_request_id}`);
  });

  test.each([["hang"], [[500, "SERVER_ERROR"]]])(
    "opening that ends in %j is told, and leaves nothing pending",
    async (fault) => {
      const player = await site.newPlayer();
      xendit.failNext(fault);

      const reply = await player.call("POST /wps/relay/deposits", {
        method: "maya",
        amount: "400",
      });

      expect(reply).toMatchObject({ status: 503, errorCode: "deposit_not_opened" });
      expect((await player.value("GET /wps/relay/deposits/methods")).unfinished).toEqual([]);
    },
  );

  test("a wrong token, a callback that Xendit does not confirm and the return page credit nothing", async () => {
    const { player, deposit, request } = await openDeposit();
    expect((await callBack("payment.capture", { ...request, status: "SUCCEEDED" })).status).toBe(
      200,
    );
    request.status = "SUCCEEDED";

    expect((await callBack("payment.capture", request, "not the token")).status).toBe(401);
    expect(await site.visitor.value(`GET /wps/relay/deposits/${deposit.id}/status`)).toEqual({
      status: "pending",
    });
    expect(await player.balance()).toBe("0.00");
    request.status = "FAILED";
  });

  test("callbacks that come twice, out of order and with a wrong amount credit once, and count once toward turnover", async () => {
    const { player, request, status } = await openDeposit();
    request.status = "SUCCEEDED";

    await Promise.all([
      callBack("payment.capture", { ...request, request_amount: 4000 }),
      callBack("payment.capture", request),
    ]);
    await callBack("payment.failure", { ...request, status: "FAILED" });
    await callBack("payment_request.expiry", { ...request, status: "EXPIRED" });

    expect([await status(), await player.balance()]).toEqual(["paid", "400.00"]);
    expect((await player.value("GET /wps/transaction/withdraw")).conditions.at(-1).message).toBe(
      "₱400.00 of your deposits has not been staked once, so you can withdraw ₱0.00 now.",
    );
  });

  test("a read-back that fails asks for a retry, and the poll finds the payment without one", async () => {
    const { player, request, status } = await openDeposit();
    request.status = "EXPIRED";
    await callBack("payment_request.expiry", request);
    expect(await status()).toBe("expired");
    request.status = "SUCCEEDED";
    xendit.failNext([503, "SERVER_ERROR"]);
    expect((await callBack("payment.capture", request)).status).toBe(503);

    for (let minute = 0; minute < 2; minute += 1) {
      site.clock.advance(15 * 60_000);
      await Promise.all([
        player.value("GET /wps/relay/inbox"),
        staff.value("GET /admin/api/payment-methods"),
      ]);
    }
    await poll();

    expect(await player.balance()).toBe("400.00");
  });

  test("a payment that lands after its request expired is credited once, if Xendit confirms it", async () => {
    const { player, request, status } = await openDeposit();
    const payment = { ...request, payment_id: "py-late", status: "PENDING" };
    xendit.payments.set("py-late", payment);
    request.status = "EXPIRED";
    await callBack("payment.capture", { ...payment, status: "SUCCEEDED" });
    expect(await status()).toBe("expired");

    payment.status = "SUCCEEDED";
    await callBack("payment.capture", payment);
    expect(await status()).toBe("paid");
    request.status = "SUCCEEDED";
    await callBack("payment.capture", payment);
    expect(await player.balance()).toBe("400.00");
  });

  test("a payment of another amount is held, and a cashier credits what really arrived", async () => {
    const { player, deposit, request, status } = await openDeposit();
    Object.assign(request, { status: "SUCCEEDED", request_amount: 40 });

    await callBack("payment.capture", request);

    expect([await status(), await player.balance()]).toEqual(["held", "0.00"]);
    expect(await staff.value(`GET /admin/api/deposits/${deposit.id}`)).toMatchObject({
      holdReason: "wrong_amount",
      amount: "40.00",
      askedAmount: "400.00",
    });
    await act(staff, "deposits", deposit.id, "credit");
    await callBack("payment.capture", request);
    expect(await player.balance()).toBe("40.00");
  });

  test("a second payment for one deposit is held, and returned by the cashier who claims it", async () => {
    const { player, request } = await openDeposit();
    const second = xendit.openPayment(request);
    for (const paid of [request, second, second])
      await callBack("payment.capture", Object.assign(paid, { status: "SUCCEEDED" }));

    const { list } = await staff.value(
      `GET /admin/api/deposits?status=open&text=${player.username}`,
    );
    expect(list).toMatchObject([
      { holdReason: "second_payment", amount: "400.00", repeats: request.reference_id },
    ]);
    const giveBack = () => act(staff, "deposits", list[0].id, "return", { reference: "REFUND 1" });
    expect((await giveBack()).errorCode).toBe("payment_not_claimed");
    await act(staff, "deposits", list[0].id, "claim");
    expect((await giveBack()).value).toEqual({ status: "returned" });
    expect(await player.balance()).toBe("400.00");
  });
});

describe("payouts", async () => {
  await changeMethod(staff, "gcash-payout", { provider: "xendit", feeFixed: "15" });

  async function approvedPayout(...faults) {
    const player = await readyPlayer(site, staff, {
      account: { accountNumber: "+63 917-123-4567" },
    });
    const { id } = (await player.withdraw("800")).value;
    xendit.failNext(...faults);
    await act(staff, "withdrawals", id, "approve");
    const sent = () => xendit.calls.filter(({ body }) => body?.reference_id === id);
    const report = (status, changes = {}) =>
      callBack("payout.succeeded", Object.assign(xendit.payouts.get(id), { status, ...changes }));
    return { player, id, sent, report };
  }

  test("a payout that times out stays held, with no refund and no second payout until the outcome is known", async () => {
    const { player, id, sent, report } = await approvedPayout("hang");
    await poll();

    expect(await player.wallet()).toMatchObject({ cash: "200.00", held: "800.00" });
    expect((await act(staff, "withdrawals", id, "fail", { reason: "Impatient" })).errorCode).toBe(
      "payment_not_by_hand",
    );
    expect((await act(staff, "withdrawals", id, "reject", { reason: "Impatient" })).errorCode).toBe(
      "payment_moved_on",
    );
    expect(sent().map(({ body }) => body)).toEqual([
      {
        reference_id: id,
        channel_code: "PH_GCASH",
        channel_properties: {
          account_number: "09171234567",
          account_holder_name: "Juan dela Cruz",
        },
        amount: 785,
        currency: "PHP",
      },
    ]);
    await Promise.all([report("SUCCEEDED"), report("SUCCEEDED")]);
    expect(await player.wallet()).toMatchObject({ cash: "200.00", held: "0.00" });
  });

  test.each([["drop"], [[500, "SERVER_ERROR"]], [[401, "INVALID_API_KEY"]]])(
    "after %j it is sent again under the same key",
    async (fault) => {
      const { player, id, sent, report } = await approvedPayout(fault);
      expect(await player.statusOf(id)).toBe("sending");

      await poll();
      await report("SUCCEEDED");

      expect(sent().map(({ headers }) => headers["idempotency-key"])).toEqual([id, id]);
      expect(await player.statusOf(id)).toBe("paid");
    },
  );

  test("only a definite failure releases the money", async () => {
    const refused = await approvedPayout([400, "MAXIMUM_TRANSFER_LIMIT_ERROR"]);
    const failed = await approvedPayout();
    await callBack("payout.failed", { reference_id: failed.id, status: "FAILED" });
    expect(await failed.player.statusOf(failed.id)).toBe("sending");
    await failed.report("FAILED", { failure_code: "INVALID_DESTINATION" });

    for (const { player } of [refused, failed])
      expect(await player.wallet()).toMatchObject({ cash: "1000.00", held: "0.00" });
  });

  const seenByStaff = (id) => staff.value(`GET /admin/api/withdrawals/${id}`);

  test.each([
    "COMPLIANCE_REJECTED",
    "RECIPIENT_ACCOUNT_NUMBER_ERROR",
    "RECIPIENT_AMOUNT_ERROR",
    "CHANNEL_CODE_NOT_SUPPORTED_ERROR",
  ])("the error %s is a definite failure", async (code) => {
    const { player, id } = await approvedPayout([400, code]);
    expect(await player.statusOf(id)).toBe("failed");
  });

  test.each([
    ["COMPLIANCE_REJECTED", undefined, /COMPLIANCE_REJECTED/],
    ["FAILED", "INSUFFICIENT_BALANCE", /balance at Xendit is too low/],
  ])(
    "of %s %s, staff see the cause and the player plain words",
    async (status, failure_code, cause) => {
      const { player, id, report } = await approvedPayout();
      await report(status, { failure_code });

      const own = await player.value(`GET /wps/transaction/withdraw/${id}`);
      expect(own).toMatchObject({
        status: "failed",
        note: expect.stringMatching(/payment service/),
      });
      expect(JSON.stringify([own, await player.value("GET /wps/relay/inbox")])).not.toContain(
        failure_code ?? status,
      );
      expect((await seenByStaff(id)).providerAnswer).toMatch(cause);
    },
  );

  test("a payout refused for our low balance says so, and goes once there is money", async () => {
    const { player, id, report } = await approvedPayout([400, "INSUFFICIENT_BALANCE"]);
    expect(await seenByStaff(id)).toMatchObject({
      isInDoubt: true,
      providerAnswer: expect.stringMatching(/balance at Xendit is too low/),
    });

    await poll();
    expect(await seenByStaff(id)).toMatchObject({ isInDoubt: false, providerAnswer: null });
    await report("SUCCEEDED");
    expect(await player.statusOf(id)).toBe("paid");
  });

  test("two people close a payout after an unknown answer, and it is not sent again meanwhile", async () => {
    const { player, id, sent } = await approvedPayout([400, "NEW_KIND_OF_ERROR"]);
    const fail = (who) => act(who, "withdrawals", id, "fail", { reason: "It was not sent" });

    expect((await fail(staff)).value).toEqual({ status: "sending" });
    expect((await fail(staff)).errorCode).toBe("payment_needs_second_person");
    await poll();
    expect((await fail(await newStaff(site))).value).toEqual({ status: "failed" });

    expect(sent()).toHaveLength(1);
    expect(await player.wallet()).toMatchObject({ cash: "1000.00", held: "0.00" });
  });

  test("the provider's own outcome, read at the second tap, overrules a proposal", async () => {
    const { player, id } = await approvedPayout("hang");
    await act(staff, "withdrawals", id, "fail", { reason: "It was not sent" });
    xendit.payouts.get(id).status = "SUCCEEDED";

    const second = await act(await newStaff(site), "withdrawals", id, "fail", {
      reason: "It was not sent",
    });

    expect(second.errorCode).toBe("payment_moved_on");
    expect(await player.wallet()).toMatchObject({ cash: "200.00", held: "0.00" });
  });

  test("on screen, two people mark an unknown status as paid; a later failure gives it back", async () => {
    const { player, id, report } = await approvedPayout();
    await report("ON_THE_MOON");
    const path = `/admin/withdrawals?status=all&text=${id}&id=${id}`;
    const [first, second] = [
      await openDesk(site, staff),
      await openDesk(site, await newStaff(site)),
    ];
    const button = ({ page }, name) => page.getByRole("button", { name, exact: true }).last();

    await visit(first.page, path);
    await first.page.getByText(/ON_THE_MOON/).waitFor();
    await button(first, "It was paid").click();
    await first.page.getByRole("dialog").getByLabel("Reference").fill("disb-123456");
    await button(first, "It was paid").click();
    await button(first, "Discard the proposal").waitFor();
    await visit(second.page, path);
    await expectAccessible(second.page);
    await button(second, "Confirm that it was paid").click();
    await expect.poll(() => player.statusOf(id)).toBe("paid");

    await report("FAILED");
    expect(await player.wallet()).toMatchObject({ cash: "1000.00", held: "0.00" });
  });

  test.each([[["SUCCEEDED", "REVERSED", "REVERSED"]], [["REVERSED", "SUCCEEDED"]]])(
    "%j gives the money back once, fee included",
    async (statuses) => {
      const { player, id, report } = await approvedPayout();
      for (const status of statuses) await report(status);
      xendit.payouts.get(id).status = "REVERSED";

      expect(await player.statusOf(id)).toBe("reversed");
      expect(await player.wallet()).toMatchObject({ cash: "1000.00", held: "0.00" });
    },
  );
});

test("reconciliation lists every difference once, and nothing that agrees", async () => {
  const [missed, vanished, changed] = [
    await openDeposit("101"),
    await openDeposit("102"),
    await openDeposit("103"),
  ];
  for (const { request } of [missed, vanished, changed]) request.status = "SUCCEEDED";
  for (const { request } of [vanished, changed]) await callBack("payment.capture", request);
  vanished.request.status = "FAILED";
  changed.request.request_amount = 130;
  xendit.openPayment({ reference_id: "stranger", request_amount: 104 }).status = "SUCCEEDED";

  for (const _ of [1, 2])
    await staff.value("POST /admin/api/reconciliation", { day: todayOf(site) });

  const { list } = await staff.value("GET /admin/api/reconciliation/differences");
  expect(list.map(({ kind, ours, theirs }) => [kind, ours, theirs]).sort()).toEqual([
    ["amount_differs", "103.00", "130.00"],
    ["missing_at_provider", "102.00", null],
    ["not_booked_here", null, "101.00"],
    ["unknown_here", null, "104.00"],
  ]);
  await staff.value(`POST /admin/api/deposits/${missed.deposit.id}/check`);
  expect(await missed.player.balance()).toBe("101.00");
  await staff.value(`POST /admin/api/reconciliation/differences/${list[0].id}/resolve`, {
    reason: "Asked Xendit",
  });
  expect((await staff.value("GET /admin/api/reconciliation/differences")).list).toHaveLength(3);
});

test("a demo refuses a production key, which would pay play money out for real", async () => {
  await expect(
    startSite({ env: { ...site.environment, XENDIT_SECRET_KEY: "xnd_production_x" } }),
  ).rejects.toThrow("In demo mode, XENDIT_SECRET_KEY must start with xnd_development_.");
});

test("an earlier release's note loses the provider's code, which staff keep", async () => {
  const failed = site.db
    .selectFrom("withdrawals")
    .select("publicId")
    .where("status", "=", "failed");
  const { publicId } = await failed.executeTakeFirstOrThrow();
  await runStatement(
    site.environment.DATABASE_URL,
    `alter table withdrawals drop provider_answer, drop sent_at; drop table reconciliation_failures;
    update withdrawals set note = 'The provider answered INSUFFICIENT_BALANCE.' where public_id = '${publicId}';
    ${readFileSync("migrations/0261-provider-answers.sql", "utf8")}`,
  );

  expect(await staff.value(`GET /admin/api/withdrawals/${publicId}`)).toMatchObject({
    note: "Our payment service could not complete it.",
    providerAnswer: "The provider answered INSUFFICIENT_BALANCE.",
  });
});
