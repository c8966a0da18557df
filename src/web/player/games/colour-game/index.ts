export { ColourResult as Result } from "./colour-result.tsx";
export { ColourScreen as Screen } from "./colour-screen.tsx";
