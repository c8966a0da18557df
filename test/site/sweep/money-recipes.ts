import { newVoucherCodes, PAYMENT_PASSWORD } from "../../cashier/support.ts";
import { join, publish } from "../../promotions/support.ts";
import { bet, deskOf } from "../../sports/support.ts";
import type { Finger } from "./finger.ts";

/** Does one thing outside the games, with a double tap on each control that moves money. */
type Recipe = (finger: Finger, world: { site; staff }) => Promise<void>;

const GIFT = { trigger: "join", reward: "amount", amount: "10", turnover: 0 };

const seesHeading = (finger: Finger, name: string | RegExp) =>
  finger.sees(() => finger.page.getByRole("heading", { name }));

async function chooseMethod(finger: Finger, name: RegExp) {
  const choice = finger.page.getByRole("radio", { name });
  await finger.open("/m/voucherCenter");
  await finger.sees(() => choice);
  await choice.check();
}

export const moneyRecipes: Record<string, Recipe> = {
  async "a deposit"(finger) {
    await chooseMethod(finger, /Bank transfer/);
    await finger.type("Amount", "500");
    await finger.spend();
    await seesHeading(finger, "Send exactly ₱500.00");
    await finger.expectCurrent();
    const id = new URL(finger.page.url()).searchParams.get("deposit");
    await finger.player.value(`POST /wps/relay/deposits/${id}/cancel`);
    await seesHeading(finger, /cancelled/);
  },

  async "a voucher"(finger, { staff }) {
    const { codes } = await newVoucherCodes(staff, "100");
    await chooseMethod(finger, /Voucher/);
    await finger.type("Voucher code", codes[0]);
    await finger.spend();
    await seesHeading(finger, "Deposit received");
  },

  async "a withdrawal and its cancelling"(finger) {
    await finger.open("/m/withdraw");
    await finger.type("Amount", "150");
    await finger.type("Payment password", PAYMENT_PASSWORD);
    await finger.spend();
    await seesHeading(finger, "Withdrawal requested");
    await finger.expectCurrent();
    await finger.tap("Cancel this withdrawal");
    await finger.spend("Stop it");
    await seesHeading(finger, "You cancelled this withdrawal");
  },

  async "an agent's transfer"(finger, { site, staff }) {
    const { username } = finger.player;
    const placement = { username, upline: "", makesAgent: true, reason: "For a test" };
    await staff.call("PUT /admin/api/agents/placement", placement);
    const { code } = await finger.player.value("GET /wps/agent/affiliate");
    const member = await site.newPlayer({ affiliateCode: code });
    await finger.open("/m/agent/members");
    await finger.tap(new RegExp(`^${member.username}`));
    await finger.tap("Transfer money");
    await finger.type("Amount", "100");
    await finger.type("Payment password", PAYMENT_PASSWORD);
    await finger.spend();
    await finger.sees(() => finger.page.getByText(`₱100.00 sent to ${member.username}`));
  },

  async "joining an offer and giving it up"(finger, { staff }) {
    const offerId = await publish(staff, { ...GIFT, turnover: 1 });
    await finger.open(`/m/promotions?offer=${offerId}`);
    await finger.spend("Accept the terms and join");
    await finger.tap("Give up");
    await finger.spend("Give it up");
    await finger.sees(() => finger.page.getByText("No rewards here"));
  },

  async "claiming rewards and a rebate"(finger, { site, staff }) {
    // The second reward moves up into the place of the first.
    for (const title of ["One", "Two"])
      await join(finger.player, await publish(staff, GIFT, { title }));
    await finger.player.rollDice("100");
    await site.platform.outbox.drain();
    await finger.open("/m/rewardCenter");
    await finger.spend("Claim");
    await finger.spend("Claim");
    await finger.spend(/^Claim rebate/);
  },

  async "cashing out a sports bet"(finger, { site }) {
    const { legs } = await (await deskOf(site)).add();
    await bet(finger.player, "20", [legs["handicap home"]]);
    await finger.open("/m/sports?view=bets");
    await finger.openDialog(/^Cash out for/);
    await finger.spend();
    await finger.sees(() => finger.page.getByText("No open bets"));
  },

  async "revealing a round's seed"(finger) {
    const { roundId } = (await finger.player.rollDice("1")).value;
    await finger.open(`/m/fairness?round=${roundId}`);
    await finger.spend("Reveal and check");
    await finger.sees(() => finger.page.getByText("This round checks out"));
  },

  async "rotating seeds"(finger) {
    const clientSeed = `chosen at ${finger.gap}`;
    await finger.open("/m/fairness");
    await finger.type("Next client seed", clientSeed);
    await finger.spend("Rotate and reveal");
    await finger.sees(() => finger.page.getByTestId("active-seeds").getByText(clientSeed));
  },
};
