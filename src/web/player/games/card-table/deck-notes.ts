import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";
import { deviceStorage } from "#shared/storage.ts";

/** What this browser knew of a deck before it was dealt. */
interface DeckNote {
  deckHash: string;
  /** Made after the hash was seen, and used with no other deck. */
  seed: string;
  /** Every player's pledge, as they stood when the seed was given. */
  pledges?: (string | null)[];
}

const KEY = "deckNotes";
const MOST_NOTES = 300;
const SEED_BYTES = 32;

/** For a browser whose storage is blocked. */
let unstored: DeckNote[] = [];

function readNotes(): DeckNote[] {
  return deviceStorage.read<DeckNote[]>(KEY) ?? unstored;
}

export function findNote(deckHash: string): DeckNote | undefined {
  return readNotes().find((note) => note.deckHash === deckHash);
}

export function keepNote(note: DeckNote): DeckNote {
  const others = readNotes().filter(({ deckHash }) => deckHash !== note.deckHash);
  unstored = [note, ...others].slice(0, MOST_NOTES);
  deviceStorage.write(KEY, unstored);
  return note;
}

export function noteDeck(deckHash: string): DeckNote {
  return findNote(deckHash) ?? keepNote({ deckHash, seed: bytesToHex(randomBytes(SEED_BYTES)) });
}
