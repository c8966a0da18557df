import { hashSeed } from "#maths/fairness";

export const SERVER_SEED = "18e93f4a7b5b58d2569765766d1b6c3296bbd8430d6f20249044d72f14720159";
export const CLIENT_SEED = "bb62964774";

/** A player with ₱1,000 whose next round is played on the published seeds, at this nonce. */
export async function playerAtNonce(site, nonce: number) {
  const player = await site.newPlayer({ deposit: "1000" });
  await useKnownSeeds(site, player, nonce);
  return player;
}

export async function useKnownSeeds(site, player, nonce: number) {
  await site.db
    .updateTable("seedPairs")
    .set({
      sealedServerSeed: site.platform.keyring.seal(SERVER_SEED),
      serverSeedHash: hashSeed(SERVER_SEED),
      clientSeed: CLIENT_SEED,
      nonce: nonce - 1,
    })
    .where("memberId", "=", await site.memberIdOf(player))
    .where("state", "=", "active")
    .execute();
}
