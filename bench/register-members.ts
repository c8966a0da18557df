import { randomUUID } from "node:crypto";

const AT_ONCE = 10;

/** Registers members with ₱10,000 and limits each through the API, and gives their tokens. */
export async function registerMembers(url: string, count: number): Promise<string[]> {
  const tokens: string[] = [];
  while (tokens.length < count) {
    const group = Array.from({ length: AT_ONCE }, () => registerMember(url));
    tokens.push(...(await Promise.all(group)));
  }
  return tokens;
}

async function registerMember(url: string): Promise<string> {
  const password = randomUUID().slice(0, 18);
  const { token } = await call<{ token: string }>(url, "PUT /wps/member/register", {
    username: `b${randomUUID().slice(0, 8)}`,
    password,
    confirmPassword: password,
    birthday: "1990-05-17",
    ageConfirmed: true,
    termsAccepted: true,
  });
  const deposit = { method: "sandbox", amount: "10000" };
  const { id } = await call<{ id: string }>(url, "POST /wps/relay/deposits", deposit, token);
  await call(url, `POST /sandbox/payments/${id}/pay`, {});
  // Too high to be reached, so that every bet pays for all six checks and none is refused.
  for (const kind of ["loss", "wager"]) {
    for (const period of ["day", "week", "month"]) {
      await call(url, "PUT /wps/member/limits", { kind, period, amount: "1000000" }, token);
    }
  }
  return token;
}

/** The caller is a member's token, or a staff cookie. */
export async function call<Value>(
  url: string,
  route: string,
  body: object | undefined,
  caller?: string | { cookie: string },
): Promise<Value> {
  const [method, path] = route.split(" ");
  const headers = {
    "content-type": "application/json",
    "idempotency-key": randomUUID(),
    ...(typeof caller === "string" ? { authorization: `Bearer ${caller}` } : caller),
  };
  const response = await fetch(url + path, { method, headers, body: JSON.stringify(body) });
  const reply = await response.json();
  if (!response.ok) throw new Error(`${route} answered ${response.status}: ${reply.message}`);
  return reply.value;
}
