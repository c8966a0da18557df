import { describe, expect, test } from "vitest";
import { startSite } from "#test/site";
import { act, todayOf } from "./support.ts";
import { siteWithXendit } from "./xendit-site.ts";

const { xendit, site, staff, callBack, poll } = await siteWithXendit();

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
