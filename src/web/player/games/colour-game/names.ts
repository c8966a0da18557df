import type { MessageDescriptor } from "@lingui/core";
import { msg } from "@lingui/core/macro";
import type { Colour } from "#maths/games/colour-game/colour-game";

export const colourNames: Record<Colour, MessageDescriptor> = {
  yellow: msg`Yellow`,
  white: msg`White`,
  pink: msg`Pink`,
  blue: msg`Blue`,
  red: msg`Red`,
  green: msg`Green`,
};

export const colourPaints: Record<Colour, { backgroundColor: string; color: string }> = {
  yellow: { backgroundColor: "#ffd21f", color: "#2b1d00" },
  white: { backgroundColor: "#f7f7fb", color: "#1c1245" },
  pink: { backgroundColor: "#ff8ac6", color: "#3a0622" },
  blue: { backgroundColor: "#1b5fe0", color: "#fff" },
  red: { backgroundColor: "#d3182f", color: "#fff" },
  green: { backgroundColor: "#0b833d", color: "#fff" },
};
