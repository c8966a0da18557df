export { BingoResult as Result } from "./bingo-result.tsx";
export { BingoScreen as Screen } from "./bingo-screen.tsx";
