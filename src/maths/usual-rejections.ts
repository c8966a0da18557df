import { phrase } from "./phrases.ts";

/** The reasons for rejecting an identity check that staff can pick, and players read translated. */
export const USUAL_REJECTIONS = {
  Blurred: phrase(
    "A photo is blurred or cut off. Take it again in good light, with all four corners.",
  ),
  Expired: phrase("This ID has expired. Please use one that is still valid."),
  "Details differ": phrase("The details that you typed differ from those on the ID."),
  Selfie: phrase("We could not match the selfie with the ID. Hold the ID beside your face."),
};
