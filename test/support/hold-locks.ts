import pg from "pg";

/** Takes locks as a stuck transaction would, and gives the function that lets go. */
export async function holdLocks(
  databaseUrl: string,
  statement: string,
): Promise<() => Promise<void>> {
  const client = new pg.Client(databaseUrl);
  client.on("error", () => undefined);
  await client.connect();
  await client.query(`begin; ${statement}`);
  return () => client.end();
}

export function holdWallets(databaseUrl: string, players: { username: string }[]) {
  const names = players.map(({ username }) => `'${username}'`).join();
  return holdLocks(
    databaseUrl,
    `select from wallets where member_id in (select id from members where username in (${names})) for update`,
  );
}
