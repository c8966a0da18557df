import { randomUUID } from "node:crypto";

export const PASSWORD = "correct horse 88";

/** Calls the API over real HTTP. A reply is its JSON body with `status` and `headers` added. */
export function createClient(url: string, token?: string) {
  async function call(route: string, body?: unknown, headers: Record<string, string> = {}) {
    const [method, path] = route.split(" ");
    const response = await fetch(url + path, {
      method,
      headers: {
        ...(token && { authorization: `Bearer ${token}` }),
        ...(body !== undefined && { "content-type": "application/json" }),
        "idempotency-key": randomUUID(),
        ...headers,
      },
      body: body === undefined ? undefined : JSON.stringify(body),
    });
    return { status: response.status, headers: response.headers, ...(await response.json()) };
  }

  /** The `value` of a call that must succeed. */
  async function value(route: string, body?: unknown, headers?: Record<string, string>) {
    const reply = await call(route, body, headers);
    if (!reply.success) throw new Error(`${route} answered ${reply.status}: ${reply.message}`);
    return reply.value;
  }

  return { call, value };
}

export function registration(changes = {}) {
  return {
    username: `p${randomUUID().slice(0, 8)}`,
    password: PASSWORD,
    confirmPassword: PASSWORD,
    birthday: "1990-05-17",
    ageConfirmed: true,
    termsAccepted: true,
    ...changes,
  };
}

/** A member's client, from the reply to a login or a registration. */
export function playerOf(url: string, session) {
  const client = createClient(url, session.token);
  return {
    ...client,
    session,
    username: session.userName,
    balance: async () => (await client.value("GET /wps/wallets/gcs")).sumBalance,
    async deposit(amount: string) {
      const { id } = await client.value("POST /wps/relay/deposits", { method: "sandbox", amount });
      await client.value(`POST /sandbox/payments/${id}/pay`);
    },
    rollDice(stake: unknown, key: string = randomUUID(), bet: unknown = { over: 50 }) {
      const round = { gameId: "dice", stake, bet };
      return client.call("POST /wps/game/play", round, { "idempotency-key": key });
    },
  };
}

export async function newPlayer(url: string, { deposit, ...changes }: Record<string, string> = {}) {
  const session = await createClient(url).value("PUT /wps/member/register", registration(changes));
  const player = playerOf(url, session);
  if (deposit) await player.deposit(deposit);
  return player;
}
