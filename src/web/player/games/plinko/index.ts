export { PlinkoResult as Result } from "./plinko-result.tsx";
export { PlinkoScreen as Screen } from "./plinko-screen.tsx";
