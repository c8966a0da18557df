import type { FishingId, FishKind } from "#maths/games/fishing/fishing";
import { surroundings } from "#player/session/surroundings.ts";
import * as effects from "./effects.ts";
import styles from "./sea.module.css";
import {
  type Fish,
  isInView,
  nearestFish,
  newShoal,
  type Point,
  renew,
  SEA_WIDTH,
  type Species,
  swim,
} from "./shoal.ts";
import { addFishSprite, addSprite, at, heightOf, poseOf } from "./sprites.ts";

const LONGEST_STEP = 100;
const RECOIL_TIME = 160;
const BUBBLES = 6;

/** A shot that has left the cannon, and the two ways to show what became of it. */
export interface Flight {
  kind: FishKind;
  showCatch(prize: string): void;
  showNote(text: string): void;
}

/**
 * The picture, and nothing else: it knows no money, and no bet waits for one of its frames.
 * Every sprite is a layer that the browser moves, so nothing is painted from frame to frame.
 */
export class Sea {
  readonly #water: HTMLElement;
  readonly #isStill = surroundings.prefersReducedMotion();
  readonly #resizes = new ResizeObserver(() => this.#resize());
  readonly #shoal: Fish[];
  readonly #sprites: { fish: Fish; body: HTMLElement; tag: HTMLElement }[];
  readonly #sights: HTMLElement;
  readonly #turret: HTMLElement;
  #target: { fish: Fish; life: number } | undefined;
  #aim: Point = { x: SEA_WIDTH / 2, y: 140 };
  #height = 500;
  #firedAt = Number.NEGATIVE_INFINITY;
  #drawnAt = performance.now();
  #frame = requestAnimationFrame(() => this.#run());

  constructor(
    readonly frame: HTMLElement,
    readonly gameId: FishingId,
    species: Species[],
  ) {
    const water = addSprite(frame, styles.water);
    this.#water = water;
    this.#resize();
    for (let place = 0; place < BUBBLES; place += 1) {
      addSprite(water, styles.bubble).style.setProperty("--place", String(place));
    }
    this.#shoal = newShoal(species, this.#height);
    this.#sprites = this.#shoal.map((fish) => ({
      fish,
      body: addFishSprite(water, gameId, fish.species),
      tag: addSprite(water, styles.tag, `×${fish.species.multiplier}`),
    }));
    this.#sights = addSprite(water, styles.sights);
    this.#turret = addSprite(water, styles.cannon);
    this.#resizes.observe(frame);
  }

  /** The stake level, from 0 to 2, which chooses the cannon. */
  setLevel(level: number): void {
    this.#water.dataset.level = String(level);
  }

  stop(): void {
    cancelAnimationFrame(this.#frame);
    this.#resizes.disconnect();
    this.#water.remove();
  }

  /** Takes the fish nearest to a point on the screen as the target. */
  aimAt({ clientX, clientY }: { clientX: number; clientY: number }): void {
    const { left, top, width } = this.frame.getBoundingClientRect();
    const units = SEA_WIDTH / width;
    this.#aim = { x: (clientX - left) * units, y: (clientY - top) * units };
    this.#lockOn(nearestFish(this.#shoal, this.#aim));
  }

  /** Moves the sights to the next fish on the left (-1) or the right (1), and gives its kind. */
  aimAlong(step: number): FishKind | undefined {
    const inView = this.#shoal.filter(isInView).sort((one, other) => one.x - other.x);
    const place = this.#target ? inView.indexOf(this.#target.fish) : 0;
    this.#lockOn(inView[(place + step + inView.length) % inView.length]);
    return this.#target?.fish.species.kind;
  }

  fire(): Flight | undefined {
    const fish = this.#currentTarget() ?? this.#lockOn(nearestFish(this.#shoal, this.#aim));
    if (!fish) return undefined;
    const asFired = { ...fish };
    // An answer can come after its fish has gone. It is then shown where that fish was hit.
    const struck = (): Fish => (fish.life === asFired.life && isInView(fish) ? fish : asFired);
    this.#firedAt = performance.now();
    if (!this.#isStill) {
      const ahead = { ...fish };
      swim(ahead, effects.FLIGHT_TIME / 1_000, this.#height);
      effects.showShot(this.#water, this.#cannon(), ahead.life === fish.life ? ahead : fish);
    }
    return {
      kind: fish.species.kind,
      showCatch: (prize) => this.#showCatch(struck(), prize),
      showNote: (text) => this.#showLabel(struck(), text, false),
    };
  }

  #showCatch(fish: Fish, prize: string): void {
    if (!this.#isStill) {
      effects.showStruggle(addFishSprite(this.#water, this.gameId, fish.species), fish);
      effects.showCoins(this.#water, fish, this.#cannon());
    }
    this.#showLabel(fish, prize, true);
    if (this.#shoal.includes(fish)) renew(fish, this.#isStill);
  }

  #showLabel(point: Point, text: string, isPrize: boolean): void {
    effects.showLabel(this.#water, point, text, { isPrize, rise: this.#isStill ? 0 : 24 });
  }

  #lockOn(fish: Fish | undefined): Fish | undefined {
    this.#target = fish && { fish, life: fish.life };
    return fish;
  }

  #currentTarget(): Fish | undefined {
    const { fish, life } = this.#target ?? {};
    return fish && fish.life === life && isInView(fish) ? fish : undefined;
  }

  #cannon(): Point {
    return { x: SEA_WIDTH / 2, y: this.#height - 34 };
  }

  #resize(): void {
    const scale = Math.max(this.frame.clientWidth, 1) / SEA_WIDTH;
    this.#height = this.frame.clientHeight / scale;
    this.#water.style.transform = `scale(${scale})`;
    this.#water.style.height = `${this.#height}px`;
  }

  #run(): void {
    const now = performance.now();
    const seconds = this.#isStill ? 0 : Math.min(now - this.#drawnAt, LONGEST_STEP) / 1_000;
    this.#drawnAt = now;
    this.#frame = requestAnimationFrame(() => this.#run());
    for (const { fish, body, tag } of this.#sprites) {
      swim(fish, seconds, this.#height);
      body.style.transform = poseOf(fish);
      tag.style.transform = at({ x: fish.x, y: fish.y + heightOf(fish.species) * 0.3 });
    }
    this.#moveSights();
    this.#moveCannon(now);
  }

  #moveSights(): void {
    const target = this.#currentTarget();
    if (target) this.#aim = { x: target.x, y: target.y };
    const size = target ? (14 + target.species.length / 4) / 40 : 0;
    this.#sights.style.transform = `${at(this.#aim)} scale(${size})`;
  }

  #moveCannon(now: number): void {
    const angle = effects.angleBetween(this.#cannon(), this.#aim) + Math.PI / 2;
    const recoil = this.#isStill ? 0 : Math.max(1 - (now - this.#firedAt) / RECOIL_TIME, 0);
    this.#turret.style.transform = `${at(this.#cannon())} rotate(${angle.toFixed(3)}rad) translateY(${recoil * 9}px)`;
  }
}
