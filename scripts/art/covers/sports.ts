import type { Cover } from "../cover.ts";

export default [
  {
    gameId: "sports-basketball",
    palette: ["#ffb25e", "#c9500a", "#2b0f02"],
    title: ["", "Basketball"],
    hero: "basketball-ball",
    props: ["basketball", "trophy"],
  },
  {
    gameId: "sports-football",
    palette: ["#8df07a", "#14863a", "#03210e"],
    title: ["", "Football"],
    hero: "soccer-ball",
    props: ["soccer-ball", "trophy"],
  },
  {
    gameId: "sports-boxing",
    palette: ["#ff8a7a", "#bd1424", "#290307"],
    title: ["", "Boxing"],
    hero: "boxing-glove",
    props: ["boxing-glove", "bell"],
  },
  {
    gameId: "sports-esports",
    palette: ["#74e0ff", "#4a2be0", "#0d0630"],
    title: ["", "E-sports"],
    hero: "gamepad",
    props: ["high-voltage", "crossed-swords"],
  },
  {
    gameId: "sports-accumulator",
    palette: ["#7fb8ff", "#1746c9", "#050f33"],
    title: ["", "Accumulators"],
    hero: "trophy-cup",
    props: ["basketball", "soccer-ball"],
  },
] satisfies Cover[];
