import type { FishingId, FishKind } from "#maths/games/fishing/fishing";
import { surroundings } from "#player/session/surroundings.ts";
import * as effects from "./effects.ts";
import styles from "./sea.module.css";
import { type Fish, firstCourses, isInView, type Point, SEA_WIDTH, type Species } from "./shoal.ts";
import { addFishSprite, addSprite, at } from "./sprites.ts";
import { Swimmer, type Waters } from "./swimmer.ts";

const RECOIL_TIME = 160;
const BUBBLES = 2;

/** A shot that has left the cannon, and the two ways to show what became of it. */
export interface Flight {
  kind: FishKind;
  showCatch(prize: string): void;
  showNote(text: string): void;
}

/**
 * The picture, and nothing else: it knows no money, and no bet waits for one of its frames.
 * The browser moves every sprite, so the page's thread does nothing from frame to frame.
 */
export class Sea {
  readonly #waters: Waters;
  readonly #resizes = new ResizeObserver(() => this.#resize());
  readonly #shoal: Swimmer[] = [];
  readonly #sights: HTMLElement;
  readonly #turret: HTMLElement;
  #target: { swimmer: Swimmer; life: number } | undefined;
  #aim: Point = { x: SEA_WIDTH / 2, y: 140 };

  constructor(
    readonly frame: HTMLElement,
    gameId: FishingId,
    species: Species[],
  ) {
    const water = addSprite(frame, styles.water);
    this.#waters = { water, gameId, isStill: surroundings.prefersReducedMotion(), height: 0 };
    for (let place = 0; place < BUBBLES; place += 1) {
      addSprite(water, styles.bubble).style.setProperty("--place", String(place));
    }
    this.#sights = addSprite(water, styles.sights);
    this.#sights.remove();
    this.#turret = addSprite(water, styles.cannon);
    this.#resize();
    for (const course of firstCourses(species, this.#waters.height)) {
      this.#shoal.push(new Swimmer(this.#waters, course));
    }
    water.append(this.#turret);
    this.#resizes.observe(frame);
  }

  /** The stake level, from 0 to 2, which chooses the cannon. */
  setLevel(level: number): void {
    this.#waters.water.dataset.level = String(level);
  }

  stop(): void {
    for (const swimmer of this.#shoal) swimmer.stop();
    this.#resizes.disconnect();
    this.#waters.water.remove();
  }

  /** Takes the fish nearest to a point on the screen as the target. */
  aimAt({ clientX, clientY }: { clientX: number; clientY: number }): void {
    const { left, top, width } = this.frame.getBoundingClientRect();
    const units = SEA_WIDTH / width;
    this.#lockOn(this.#nearestTo({ x: (clientX - left) * units, y: (clientY - top) * units }));
  }

  /** Moves the sights to the next fish on the left (-1) or the right (1), and gives its kind. */
  aimAlong(step: number): FishKind | undefined {
    const inView = this.#inView().sort((one, other) => one.fish().x - other.fish().x);
    const place = this.#target ? inView.indexOf(this.#target.swimmer) : 0;
    return this.#lockOn(inView[(place + step + inView.length) % inView.length])?.fish().species
      .kind;
  }

  fire(): Flight | undefined {
    const swimmer = this.#lockOn(this.#currentTarget() ?? this.#nearestTo(this.#aim));
    if (!swimmer) return undefined;
    const [asFired, { life }] = [swimmer.fish(), swimmer];
    // An answer can come after its fish has gone. It is then shown where that fish was hit.
    const isThere = (): boolean => swimmer.life === life && isInView(swimmer.fish());
    const struck = (): Fish => (isThere() ? swimmer.fish() : asFired);
    if (!this.#waters.isStill) this.#showShot(swimmer.fish(effects.FLIGHT_TIME));
    return {
      kind: asFired.species.kind,
      showCatch: (prize) => {
        this.#showCatch(struck(), prize);
        if (isThere()) swimmer.renew();
      },
      showNote: (text) => this.#showLabel(struck(), text, false),
    };
  }

  #showShot(to: Point): void {
    const { transform } = this.#turret.style;
    const recoil = [9, 0].map((back) => ({ transform: `${transform} translateY(${back}px)` }));
    this.#turret.animate(recoil, { duration: RECOIL_TIME });
    effects.showShot(this.#waters.water, this.#cannon(), to);
  }

  #showCatch(fish: Fish, prize: string): void {
    const { water, gameId, isStill } = this.#waters;
    if (!isStill) {
      effects.showStruggle(addFishSprite(water, gameId, fish.species), fish);
      effects.showCoins(water, fish, this.#cannon());
    }
    this.#showLabel(fish, prize, true);
  }

  #showLabel(point: Point, text: string, isPrize: boolean): void {
    const { water, isStill } = this.#waters;
    effects.showLabel(water, point, text, { isPrize, rise: isStill ? 0 : 24 });
  }

  #inView(): Swimmer[] {
    return this.#shoal.filter((swimmer) => isInView(swimmer.fish()));
  }

  /** So that no shot is wasted on empty water. */
  #nearestTo({ x, y }: Point): Swimmer | undefined {
    const gap = (fish: Fish): number =>
      Math.hypot(fish.x - x, fish.y - y) - fish.species.length / 5;
    const inView = this.#inView();
    const swimmers = inView.length > 0 ? inView : [...this.#shoal];
    return swimmers.sort((one, other) => gap(one.fish()) - gap(other.fish()))[0];
  }

  #lockOn(swimmer: Swimmer | undefined): Swimmer | undefined {
    if (!swimmer) return undefined;
    if (swimmer !== this.#currentTarget()) swimmer.carry(this.#sights);
    this.#target = { swimmer, life: swimmer.life };
    this.#aim = swimmer.fish();
    this.#turnCannon();
    return swimmer;
  }

  #currentTarget(): Swimmer | undefined {
    const { swimmer, life } = this.#target ?? {};
    return swimmer && swimmer.life === life && isInView(swimmer.fish()) ? swimmer : undefined;
  }

  #cannon(): Point {
    return { x: SEA_WIDTH / 2, y: this.#waters.height - 34 };
  }

  #turnCannon(): void {
    const angle = effects.angleBetween(this.#cannon(), this.#aim) + Math.PI / 2;
    this.#turret.style.transform = `${at(this.#cannon())} rotate(${angle.toFixed(3)}rad)`;
  }

  #resize(): void {
    const { water } = this.#waters;
    const scale = Math.max(this.frame.clientWidth, 1) / SEA_WIDTH;
    this.#waters.height = this.frame.clientHeight / scale;
    water.style.transform = `scale(${scale})`;
    water.style.height = `${this.#waters.height}px`;
    for (const swimmer of this.#shoal) swimmer.fitHeight();
    this.#turnCannon();
  }
}
