import type { Cover } from "../cover.ts";

export default [
  {
    gameId: "wallet-test",
    palette: ["#7fe3e0", "#14707e", "#041c24"],
    title: ["Sandbox", "Test Game"],
    hero: "fizzing-flask",
  },
] satisfies Cover[];
