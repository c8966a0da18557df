import { afterEach, describe, expect, test } from "vitest";
import { siteForSuite } from "#test/site";
import { newStaff } from "#test/staff";
import {
  act,
  addTransferMethod,
  changeMethod,
  newVoucherCodes,
  transfer,
  uploadReceipt,
} from "./support.ts";

const site = await siteForSuite();
const [owner, cashier] = [await newStaff(site), await newStaff(site, "cashier")];
const method = await addTransferMethod(owner, { feeBasisPoints: 150, feeFixed: "5" });
const credit = (staff, id, reference, amount) =>
  act(staff, "deposits", id, "credit", { reference, amount });
const start = (player, amount) =>
  player.value("POST /wps/relay/deposits", { method: "sandbox", amount });
const statusOf = async (player, id) => (await player.value(`GET /wps/relay/deposits/${id}`)).status;

afterEach(async () => expect(await site.ledgerProblems()).toEqual([]));

describe("a manual transfer", () => {
  test("needs a receipt and a reference, and is credited less its fee by a cashier", async () => {
    const player = await site.newPlayer();
    const { id, payee, fee } = await player.value("POST /wps/relay/deposits", {
      method,
      amount: "1,000.99",
    });
    const submit = (reference) =>
      player.call(`POST /wps/relay/deposits/${id}/transfer`, { reference });
    expect([payee.number, fee]).toEqual(["0012 3456 78", "20.01"]);

    expect((await submit("AB 1234")).errorCode).toBe("receipt_missing");
    expect((await uploadReceipt(site, player, id, Buffer.from("%PDF-1.7"))).errorCode).toBe(
      "not_a_picture",
    );
    await uploadReceipt(site, player, id);
    expect((await submit("--")).errorCode).toBe("reference_invalid");
    expect((await submit("ab-1234")).value).toMatchObject({
      status: "review",
      transferReference: "AB1234",
    });
    expect(await player.balance()).toBe("0.00");

    expect(
      (await cashier.fetch(`GET /admin/api/deposits/${id}/receipt`)).headers.get("content-type"),
    ).toBe("image/webp");
    await credit(cashier, id, "AB1234", "1000.99");
    expect((await credit(owner, id, "AB1234", "1000.99")).errorCode).toBe("payment_moved_on");
    expect(await player.balance()).toBe("980.98");
    expect((await player.value("GET /wps/relay/inbox")).list[0].title).toBe(
      "Your deposit of ₱1,000.99 was credited",
    );
  });

  test("with a reference seen before is flagged, and cannot be credited with it", async () => {
    const first = await transfer(site, await site.newPlayer(), method, "500", "1234 567 890123");
    const second = await transfer(site, await site.newPlayer(), method, "500", "1234567890123");

    const { list } = await cashier.value(
      "GET /admin/api/deposits?status=open&text=1234-567-890123&amount=P500",
    );
    expect(list.map(({ id, duplicateOf }) => [id, duplicateOf])).toEqual([
      [first, null],
      [second, first],
    ]);
    const replies = await Promise.all([
      credit(cashier, first, "1234 567 890123", "500"),
      credit(owner, second, "1234567890123", "500"),
    ]);
    expect(replies.map(({ errorCode }) => errorCode).sort()).toEqual(["reference_used", undefined]);
    expect(
      (await cashier.value("GET /admin/api/deposits?text=1234567890123&to=2020-01-01T00:00:00Z"))
        .list,
    ).toEqual([]);
  });

  test("above the threshold needs two people", async () => {
    const player = await site.newPlayer();
    const id = await transfer(site, player, method, "60000", "BIG 0001");

    expect((await credit(cashier, id, "BIG0001", "60000")).value).toEqual({ status: "review" });
    expect((await credit(cashier, id, "BIG0001", "60000")).errorCode).toBe(
      "payment_needs_second_person",
    );
    await credit(owner, id, "BIG0001", "60000");
    expect(await player.balance()).toBe("59095.00");
  });
});

describe("a late payment", () => {
  test("that would pass the limit is held, and cannot be credited", async () => {
    const player = await site.newPlayer();
    await player.value("PUT /wps/member/limits", {
      kind: "deposit",
      period: "day",
      amount: "1000",
    });
    const late = await start(player, "700");
    await player.value(`POST /sandbox/payments/${late.id}/expire`);
    await player.deposit("700");

    await player.value(`POST /sandbox/payments/${late.id}/pay`);

    expect([await statusOf(player, late.id), await player.balance()]).toEqual(["held", "700.00"]);
    expect((await act(cashier, "deposits", late.id, "credit")).errorCode).toBe(
      "payment_cannot_be_credited",
    );
  });

  test("that meets an exclusion is held, and one for a cancelled deposit is booked", async () => {
    const player = await site.newPlayer();
    const [cancelled, open] = [await start(player, "100"), await start(player, "200")];
    await player.value(`POST /wps/relay/deposits/${cancelled.id}/cancel`);
    await player.value(`POST /sandbox/payments/${cancelled.id}/pay`);
    await player.value("POST /wps/member/exclusion", { months: 6 });

    await player.value(`POST /sandbox/payments/${open.id}/pay`);

    expect([await statusOf(player, open.id), await player.balance()]).toEqual(["held", "100.00"]);
  });
});

describe("a voucher", () => {
  const redeem = (player, code) => player.call("POST /wps/relay/vouchers", { code });

  test("works once however it is typed, and not when void", async () => {
    const player = await site.newPlayer();
    const { id, codes } = await newVoucherCodes(owner, "250", 2);

    expect(
      (await redeem(player, ` ${codes[0].toLowerCase().replaceAll("-", " ")}`)).value.status,
    ).toBe("paid");
    expect((await redeem(player, codes[0])).errorCode).toBe("voucher_used");
    await owner.value(`POST /admin/api/vouchers/${id}/decision`, {
      approve: false,
      reason: "Stolen",
    });
    expect((await redeem(player, codes[1])).errorCode).toBe("voucher_unknown");
    expect(await player.balance()).toBe("250.00");
  });

  test("is not used up by a limit's refusal, and a large batch waits for a second person", async () => {
    const [limited, other] = [await site.newPlayer(), await site.newPlayer()];
    await limited.value("PUT /wps/member/limits", {
      kind: "deposit",
      period: "day",
      amount: "100",
    });
    const { id, codes } = await newVoucherCodes(owner, "30000", 2);
    const approve = (staff) =>
      staff.call(`POST /admin/api/vouchers/${id}/decision`, { approve: true, reason: "Paid for" });

    expect((await redeem(other, codes[0])).errorCode).toBe("voucher_unknown");
    expect((await approve(owner)).errorCode).toBe("payment_needs_second_person");
    await approve(await newStaff(site, "manager"));
    expect((await redeem(limited, codes[0])).data.link).toMatch(/^\/m\/saferPlay/);
    expect((await redeem(other, codes[0])).value.amount).toBe("30000.00");
  });
});

test.each([
  [{ maximum: "50" }, "method_limits_backwards"],
  [{ feeFixed: "100" }, "method_fee_too_large"],
  [{ provider: "sandbox" }, "method_provider_unfit"],
  [{ payee: null }, "method_needs_payee"],
  [{ version: 0 }, "record_changed"],
])("a method saved with %j is refused as %s", async (changes, errorCode) => {
  expect((await changeMethod(owner, method, changes)).errorCode).toBe(errorCode);
});
