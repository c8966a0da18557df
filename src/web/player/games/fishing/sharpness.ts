const SHARPEST = 2;
const STEP = 0.5;
const FRAMES_JUDGED = 20;
/** Slower than a phone that saves its battery by drawing 30 frames a second. */
const SLOW_FRAME = 36;

/** Canvas pixels to a CSS pixel. A phone that cannot keep up is given fewer, down to one. */
export class Sharpness {
  value = Math.min(devicePixelRatio, SHARPEST);
  #frames: number[] = [];

  /** Takes a frame's time in milliseconds, and says whether the value has changed. */
  adaptTo(frameTime: number): boolean {
    if (this.value <= 1) return false;
    this.#frames.push(frameTime);
    if (this.#frames.length < FRAMES_JUDGED) return false;
    const slowFrames = this.#frames.splice(0).filter((time) => time > SLOW_FRAME);
    if (slowFrames.length < FRAMES_JUDGED / 4) return false;
    this.value = Math.max(this.value - STEP, 1);
    return true;
  }
}
