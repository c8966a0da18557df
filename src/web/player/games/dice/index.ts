export { DiceResult as Result } from "./dice-result.tsx";
export { DiceScreen as Screen } from "./dice-screen.tsx";
