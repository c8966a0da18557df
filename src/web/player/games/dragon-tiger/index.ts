export { DuelResult as Result } from "./duel-result.tsx";
export { DuelScreen as Screen } from "./duel-screen.tsx";
