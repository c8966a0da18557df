export { FishingScreen as Screen } from "./fishing-screen.tsx";
export { ShotResult as Result } from "./shot-result.tsx";
