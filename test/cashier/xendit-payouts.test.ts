import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { expectAccessible, visit } from "#test/browser";
import { newStaff, openDesk } from "#test/staff";
import { runStatement } from "../../scripts/postgres.ts";
import { act, changeMethod, readyPlayer } from "./support.ts";
import { siteWithXendit } from "./xendit-site.ts";

const { xendit, site, staff, callBack, poll } = await siteWithXendit();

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

  test("staff ask about a payout whose callback never came", async () => {
    const { player, id } = await approvedPayout();
    xendit.payouts.get(id).status = "SUCCEEDED";
    await staff.value(`POST /admin/api/withdrawals/${id}/check`);
    expect(await player.statusOf(id)).toBe("paid");
  });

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
