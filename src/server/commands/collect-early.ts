import { setFlagsFromString } from "node:v8";

/** For a command that streams a whole site. Node.js would let the garbage reach three times what is in use. */
export function collectEarly(): void {
  setFlagsFromString("--heap-growing-percent=20");
}
