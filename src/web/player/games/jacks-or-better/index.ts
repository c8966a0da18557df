export { PokerResult as Result } from "./poker-result.tsx";
export { PokerScreen as Screen } from "./poker-screen.tsx";
