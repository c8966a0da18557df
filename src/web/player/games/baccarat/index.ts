export { BaccaratResult as Result } from "./baccarat-result.tsx";
export { BaccaratScreen as Screen } from "./baccarat-screen.tsx";
