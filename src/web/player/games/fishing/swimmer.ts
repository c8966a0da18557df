import type { FishingId } from "#maths/games/fishing/fishing";
import styles from "./sea.module.css";
import { type Course, type Fish, fishAt, nextCourse, secondsOf } from "./shoal.ts";
import { addFishSprite, addSprite, at, heightOf } from "./sprites.ts";

const KEYFRAMES_A_SECOND = 2;

export interface Waters {
  water: HTMLElement;
  gameId: FishingId;
  isStill: boolean;
  height: number;
}

/** A sprite whose whole crossing is handed to the browser. Caught or gone, it returns as a new fish. */
export class Swimmer {
  /** Rises with each new fish. */
  life = 0;
  readonly #sprite: HTMLElement;
  readonly #body: HTMLElement;
  #course: Course;
  #crossing: Animation | undefined;

  constructor(
    readonly waters: Waters,
    course: Course,
  ) {
    const { species } = course;
    this.#course = course;
    this.#sprite = addSprite(waters.water, styles.swimmer);
    this.#body = addFishSprite(this.#sprite, waters.gameId, species);
    const tag = addSprite(this.#sprite, styles.tag, `×${species.multiplier}`);
    tag.style.top = `${heightOf(species) * 0.3}px`;
    this.#cross(0);
  }

  fish(millisecondsAhead = 0): Fish {
    return fishAt(this.#course, (this.#swum() + millisecondsAhead) / 1_000, this.waters.height);
  }

  carry(sights: HTMLElement): void {
    sights.style.transform = `scale(${(14 + this.#course.species.length / 4) / 40})`;
    this.#sprite.append(sights);
  }

  fitHeight(): void {
    this.#cross(this.#swum());
  }

  renew(): void {
    this.life += 1;
    this.#sprite.querySelector(`.${styles.sights}`)?.remove();
    this.#course = nextCourse(this.#course, this.waters.isStill);
    this.#cross(0);
  }

  stop(): void {
    this.#crossing?.cancel();
  }

  #swum(): number {
    return Number(this.#crossing?.currentTime ?? 0);
  }

  #cross(from: number): void {
    const seconds = secondsOf(this.#course);
    const steps = Math.ceil(seconds * KEYFRAMES_A_SECOND);
    const keyframes = Array.from({ length: steps + 1 }, (_, step) => {
      const fish = fishAt(this.#course, (seconds * step) / steps, this.waters.height);
      return { transform: `${at(fish)} rotate(${(fish.tilt * fish.heading).toFixed(3)}rad)` };
    });
    this.stop();
    this.#body.style.transform = `scaleX(${this.#course.heading})`;
    this.#crossing = this.#sprite.animate(keyframes, { duration: seconds * 1_000, fill: "both" });
    this.#crossing.currentTime = from;
    this.#crossing.onfinish = () => this.renew();
    if (this.waters.isStill) this.#crossing.pause();
  }
}
