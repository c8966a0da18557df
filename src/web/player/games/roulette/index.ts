export { RouletteResult as Result } from "./roulette-result.tsx";
export { RouletteScreen as Screen } from "./roulette-screen.tsx";
