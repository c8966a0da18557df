import { encode } from "uqr";
import type { MethodEdit } from "#contract/admin/payment-setup";
import { storePicture } from "#modules/base/uploads";
import {
  createVoucherBatch,
  listMethods,
  readVoucherCodes,
  saveMethod,
  saveReceipt,
  startDeposit,
  submitTransfer,
} from "#modules/business/cashier";
import { sendStaffMessage } from "#modules/people/inbox";
import type { Platform } from "#platform/platform";
import { demoMember } from "./demo-members.ts";
import { accepted, type DemoStep, demoAuthor } from "./demo-step.ts";

export const TRANSFER_NAME = "Demo bank transfer";

/** Every kind of method, and a voucher in the demo player's inbox. */
export const demoCashier: DemoStep = {
  name: "the payment methods and vouchers",
  async run(platform) {
    const author = demoAuthor(platform);
    const methods = await listMethods(platform);
    if (!methods.some(({ name }) => name === TRANSFER_NAME)) {
      accepted(await saveMethod(platform, author, await transferMethod(platform)));
    }
    const changes: Record<string, Partial<MethodEdit>> = {
      "maya-payout": { provider: "sandbox" },
      "bank-payout": { feeFixed: "15" },
    };
    for (const method of methods.filter((listed) => listed.method in changes)) {
      accepted(await saveMethod(platform, author, { ...method, ...changes[method.method] }));
    }

    const batch = {
      name: "Demo vouchers",
      amount: "500",
      count: 20,
      validDays: 730,
      retryKey: "demo vouchers",
    };
    const { id } = accepted(await createVoucherBatch(platform, author, batch));
    const [[code] = []] = accepted(await readVoucherCodes(platform, author, BigInt(id)));
    await sendStaffMessage(platform, platform.db, (await demoMember(platform, "demo")).id, {
      title: "A demo voucher",
      body: `Choose Voucher on the deposit page and enter ${code}. It works once.`,
    });
  },
};

async function transferMethod(platform: Platform): Promise<MethodEdit> {
  const { default: sharp } = await import("sharp");
  const { data, size } = encode("A demo QR code. Nothing can be paid to it.", { border: 3 });
  const pixels = Uint8Array.from(data.flat(), (isDark) => (isDark ? 0 : 255));
  const picture = await sharp(pixels, { raw: { width: size, height: size, channels: 1 } })
    .png()
    .toBuffer();
  const { url } = accepted(
    await storePicture(platform, picture, { width: size * 10, kernel: "nearest" }),
  );
  return {
    name: TRANSFER_NAME,
    enabled: true,
    provider: "manual",
    minimum: "100",
    maximum: "100,000",
    feeBasisPoints: 0,
    feeFixed: "0",
    payee: {
      institution: "Demo Bank (not real)",
      name: "Demo Operator",
      number: "0000 1111 2222",
      qrUrl: url,
    },
    version: 0,
  };
}

/** Two transfers that give one reference, so the second is flagged. */
export const demoTransfers: DemoStep = {
  name: "the transfers to check",
  async run(platform) {
    const method = (await listMethods(platform)).find(({ name }) => name === TRANSFER_NAME)?.method;
    if (!method) return;
    const references = { demo_transfer: "1234 567 890123", demo_duplicate: "1234567890123" };
    for (const [username, reference] of Object.entries(references)) {
      await sendDemoTransfer(platform, { username, method, reference });
    }
  },
};

export async function sendDemoTransfer(
  platform: Platform,
  { username, method, reference }: { username: string; method: string; reference: string },
): Promise<void> {
  const { id: memberId } = await demoMember(platform, username);
  const request = { memberId, method, amount: "2,500", retryKey: "demo transfer", siteUrl: "" };
  const own = { memberId, id: accepted(await startDeposit(platform, request)).id };
  // It is refused if an interrupted run has submitted this one already.
  await saveReceipt(platform, own, await drawReceipt(reference));
  accepted(await submitTransfer(platform, own, reference));
}

async function drawReceipt(reference: string): Promise<Buffer> {
  const { default: sharp } = await import("sharp");
  const drawing = `<svg xmlns="http://www.w3.org/2000/svg" width="480" height="560" font-family="sans-serif" text-anchor="middle">
    <path d="M0 0h480v560H0z" fill="#f4f6fb"/><path d="M0 0h480v110H0z" fill="#27408b"/>
    <text x="240" y="68" font-size="32" fill="#fff">DEMO RECEIPT</text>
    <circle cx="240" cy="200" r="44" fill="#1f9d63"/>
    <path d="m218 200 16 16 30-32" fill="none" stroke="#fff" stroke-width="9"/>
    <text x="240" y="330" font-size="46">PHP 2,500.00</text>
    <text x="240" y="400" font-size="24">To Demo Operator</text>
    <text x="240" y="460" font-size="26">Ref. ${reference}</text>
  </svg>`;
  return sharp(Buffer.from(drawing)).png().toBuffer();
}
