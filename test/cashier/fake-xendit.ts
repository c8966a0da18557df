import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { afterAll } from "vitest";

export const SECRET_KEY = "xnd_development_for_the_local_fake";
export const CALLBACK_TOKEN = "a callback token for the local fake";

/** Shaped as a QR Ph code is, and payable to nobody. */
const QR_START =
  "00020101021228760011ph.ppmi.p2m0111TESTPHM2XXX0325000000000000000000000000005204601653036085802PH5913Test Merchant6006Manila62430539";

function bank(channel_code, channel_name, maximum) {
  const amount_limits = { minimum: 1, maximum, minimum_increment: 0.01 };
  return { channel_code, channel_name, channel_category: "BANK", currency: "PHP", amount_limits };
}

/** "hang" does the work and never answers, "drop" does neither, and a number is an HTTP error. */
type Fault = "hang" | "drop" | [status: number, code: string];

/** Xendit as it is on the wire, on loopback, with faults on request. */
export async function startFakeXendit(secretKey = SECRET_KEY) {
  const requests = new Map();
  const payments = new Map();
  const payouts = new Map();
  const banks = [bank("PH_BPI", "BPI", 1e17), bank("PH_SMALL", "A Small Bank", 500)];
  const calls = [];
  const faults: Fault[] = [];

  function openPayment(body) {
    const id = `pr-${randomUUID()}`;
    const actions = [
      { type: "PRESENT_TO_CUSTOMER", descriptor: "QR_STRING", value: QR_START + id },
      { type: "REDIRECT_CUSTOMER", descriptor: "WEB_URL", value: `https://wallet.example/${id}` },
    ];
    requests.set(id, { ...body, payment_request_id: id, status: "REQUIRES_ACTION", actions });
    return requests.get(id);
  }

  function sendPayout(body, key) {
    if (!payouts.has(key))
      payouts.set(key, { ...body, id: `disb-${randomUUID()}`, status: "ACCEPTED" });
    return payouts.get(key);
  }

  // Two to a page, so that paging is exercised.
  function listTransactions(query) {
    const settled = (records, type) =>
      [...records.values()]
        .filter(({ status }) => status === "SUCCEEDED")
        .map((it) => ({
          id: it.id ?? it.payment_request_id,
          type,
          reference_id: it.reference_id,
          amount: it.amount ?? it.request_amount,
        }));
    const all = [...settled(requests, "PAYMENT"), ...settled(payouts, "DISBURSEMENT")];
    const rest = all.slice(all.findIndex(({ id }) => id === query.get("after_id")) + 1);
    return { data: rest.slice(0, 2), has_more: rest.length > 2 };
  }

  function answer({ method, headers }, { pathname, searchParams }, body) {
    if (pathname === "/payouts_channels") return banks;
    if (pathname === "/transactions") return listTransactions(searchParams);
    if (pathname === "/v3/payment_requests") return openPayment(body);
    if (pathname.startsWith("/v3/payments/")) return payments.get(pathname.split("/").at(-1));
    if (pathname !== "/v2/payouts") return requests.get(pathname.split("/").at(-1));
    if (method === "POST") return sendPayout(body, headers["idempotency-key"]);
    return {
      data: [...payouts.values()].filter(
        (it) => it.reference_id === searchParams.get("reference_id"),
      ),
    };
  }

  const server = createServer(async (request, response) => {
    const send = (status, value) => response.writeHead(status).end(JSON.stringify(value));
    const url = new URL(request.url, "http://127.0.0.1");
    const body = JSON.parse((await text(request)) || "null");
    calls.push({ route: `${request.method} ${url.pathname}`, headers: request.headers, body });
    if (request.headers.authorization !== `Basic ${btoa(`${secretKey}:`)}`)
      return send(401, { error_code: "INVALID_API_KEY" });
    const fault = faults.shift();
    if (fault === "drop") return request.socket.destroy();
    if (Array.isArray(fault)) return send(fault[0], { error_code: fault[1] });
    const value = answer(request, url, body);
    if (fault !== "hang") send(value ? 200 : 404, value ?? { error_code: "DATA_NOT_FOUND" });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  afterAll(() => {
    server.closeAllConnections();
    server.close();
  });

  return {
    url: `http://127.0.0.1:${server.address().port}`,
    requests,
    payments,
    payouts,
    banks,
    calls,
    openPayment,
    failNext: (...next: Fault[]) => faults.push(...next),
    requestFor: (reference) => [...requests.values()].find((it) => it.reference_id === reference),
  };
}
