import { floatsOf } from "#maths/fairness";
import { outcomeDraws } from "#maths/outcomes";
import { OperatorError } from "#platform/operator-error";

interface RoundFlags {
  game: string;
  serverSeed: string;
  clientSeed: string;
  nonce: string;
  mathsVersion?: string;
}

export function verifyRound({
  game,
  serverSeed,
  clientSeed,
  nonce,
  mathsVersion,
}: RoundFlags): void {
  const versions = outcomeDraws.get(game);
  if (!versions) {
    const known = [...outcomeDraws.keys()].join(", ");
    throw new OperatorError(`There is no game "${game}"; --game takes one of ${known}.`);
  }
  const known = versions.map((_, index) => index + 1);
  const draw = versions[Number(mathsVersion ?? versions.length) - 1];
  if (!draw) throw new OperatorError(`--maths-version must be ${known.join(" or ")} for ${game}.`);
  if (!/^\d{1,15}$/.test(nonce)) {
    throw new OperatorError("--nonce must be a whole number, 0 or more.");
  }

  // No stored seed starts or ends with a space, but a pasted one often does.
  const seeds = { serverSeed: serverSeed.trim(), clientSeed: clientSeed.trim() };
  const outcome = draw(floatsOf({ ...seeds, nonce: Number(nonce) }));
  console.log(JSON.stringify({ outcome }));
}
