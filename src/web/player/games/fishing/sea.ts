import type { FishingId, FishKind } from "#maths/games/fishing/fishing";
import { surroundings } from "#player/session/surroundings.ts";
import * as drawings from "./drawings.ts";
import { Sharpness } from "./sharpness.ts";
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
import { bakeSprite, isLoaded, loadPicture, type Sprite } from "./sprites.ts";

export const FLIGHT_TIME = 220;
const TIMES = { recoil: 160, net: 480, catch: 1_300, label: 1_500 };
const LONGEST_STEP = 100;

/** A shot that has left the cannon, and the two ways to show what became of it. */
export interface Flight {
  kind: FishKind;
  showCatch(prize: string): void;
  showNote(text: string): void;
}

interface Effect {
  startsAt: number;
  lasts: number;
  draw(progress: number): void;
}

/** The picture, and nothing else: it knows no money, and no bet waits for one of its frames. */
export class Sea {
  /** The stake level, from 0 to 2, which chooses the cannon. */
  level = 0;
  readonly #pen: CanvasRenderingContext2D;
  readonly #pictures: Record<"fish" | "cannons", HTMLImageElement>;
  readonly #isStill = surroundings.prefersReducedMotion();
  readonly #resizes = new ResizeObserver(() => this.#resize());
  readonly #sharpness = new Sharpness();
  readonly #shoal: Fish[];
  readonly #sprites: Sprite[] = [];
  #spritesBaked = 0;
  #effects: Effect[] = [];
  #target: { fish: Fish; life: number } | undefined;
  #aim: Point = { x: SEA_WIDTH / 2, y: 140 };
  #height = 500;
  #scale = 1;
  #firedAt = Number.NEGATIVE_INFINITY;
  #drawnAt = performance.now();
  #frame = requestAnimationFrame(() => this.#run());

  constructor(
    pen: CanvasRenderingContext2D,
    gameId: FishingId,
    readonly species: Species[],
  ) {
    this.#pen = pen;
    this.#pictures = {
      fish: loadPicture(`/art/fishing/${gameId}-fish.webp`),
      cannons: loadPicture("/art/fishing/cannons.webp"),
    };
    this.#resize();
    this.#shoal = newShoal(species, this.#height);
    this.#resizes.observe(pen.canvas);
  }

  stop(): void {
    cancelAnimationFrame(this.#frame);
    this.#resizes.disconnect();
  }

  /** Takes the fish nearest to a point on the screen as the target. */
  aimAt({ clientX, clientY }: { clientX: number; clientY: number }): void {
    const { left, top, width } = this.#pen.canvas.getBoundingClientRect();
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
    const { level } = this;
    const asFired = { ...fish };
    // An answer can come after its fish has gone. It is then shown where that fish was hit.
    const struck = (): Fish => (fish.life === asFired.life && isInView(fish) ? fish : asFired);
    this.#firedAt = performance.now();
    this.#add(FLIGHT_TIME, (progress) =>
      drawings.drawShell(this.#pen, this.#cannon(), struck(), level, progress),
    );
    const cast = (progress: number): void => drawings.drawNet(this.#pen, struck(), level, progress);
    this.#add(TIMES.net, cast, FLIGHT_TIME);

    return {
      kind: fish.species.kind,
      showCatch: (prize) => this.#showCatch(struck(), prize),
      showNote: (text) => this.#showLabel({ ...struck() }, { text, isPrize: false }),
    };
  }

  #showCatch(fish: Fish, prize: string): void {
    const caught = { ...fish };
    if (this.#shoal.includes(fish)) renew(fish, this.#isStill);
    this.#add(TIMES.catch, (progress) => {
      const sprite = this.#sprites[caught.species.rank];
      const struggling = { ...caught, phase: progress * 6, tilt: Math.sin(progress * 30) * 0.3 };
      if (sprite && progress < 0.5) {
        drawings.drawFish(this.#pen, struggling, sprite, 1.2 - 1.2 * (progress * 2) ** 4);
      }
      if (!this.#isStill) drawings.drawCoins(this.#pen, caught, this.#cannon(), progress);
    });
    this.#showLabel(caught, { text: prize, isPrize: true });
  }

  #showLabel(at: Point, label: { text: string; isPrize: boolean }): void {
    this.#add(TIMES.label, (progress) => drawings.drawLabel(this.#pen, at, label, progress));
  }

  #add(lasts: number, draw: Effect["draw"], delay = 0): void {
    this.#effects.push({ startsAt: performance.now() + delay, lasts, draw });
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
    const { canvas } = this.#pen;
    const sharpness = this.#sharpness.value;
    canvas.width = Math.max(canvas.clientWidth * sharpness, 1);
    canvas.height = Math.max(canvas.clientHeight * sharpness, 1);
    const scale = canvas.width / SEA_WIDTH;
    if (scale !== this.#scale) this.#spritesBaked = 0;
    this.#scale = scale;
    this.#height = canvas.height / scale;
  }

  #run(): void {
    const now = performance.now();
    const seconds = this.#isStill ? 0 : Math.min(now - this.#drawnAt, LONGEST_STEP) / 1_000;
    const isSettled = this.#spritesBaked === this.species.length;
    if (isSettled && this.#sharpness.adaptTo(now - this.#drawnAt)) this.#resize();
    this.#drawnAt = now;
    this.#frame = requestAnimationFrame(() => this.#run());
    for (const fish of this.#shoal) swim(fish, seconds, this.#height);
    this.#bakeNextSprite();
    this.#draw(now);
  }

  /** One a frame, so that opening the game does not freeze a slow phone. */
  #bakeNextSprite(): void {
    const next = this.species[this.#spritesBaked];
    const { fish } = this.#pictures;
    if (!next || !isLoaded(fish)) return;
    this.#sprites[next.rank] = bakeSprite(fish, next, this.#scale);
    this.#spritesBaked += 1;
  }

  #draw(now: number): void {
    const pen = this.#pen;
    pen.setTransform(this.#scale, 0, 0, this.#scale, 0, 0);
    pen.clearRect(0, 0, SEA_WIDTH, this.#height);
    if (!this.#isStill) drawings.drawBubbles(pen, now / 1_000, this.#height);
    for (const fish of this.#shoal) {
      const sprite = this.#sprites[fish.species.rank];
      if (sprite) drawings.drawFish(pen, fish, sprite);
    }

    const target = this.#currentTarget();
    if (target) {
      this.#aim = { x: target.x, y: target.y };
      drawings.drawSights(pen, target);
    }
    this.#effects = this.#effects.filter(({ startsAt, lasts }) => now < startsAt + lasts);
    for (const { startsAt, lasts, draw } of this.#effects) {
      if (now >= startsAt) draw(this.#isStill ? 0.6 : (now - startsAt) / lasts);
    }
    this.#drawCannon(now);
  }

  #drawCannon(now: number): void {
    if (!isLoaded(this.#pictures.cannons)) return;
    const at = this.#cannon();
    const angle = Math.atan2(this.#aim.y - at.y, this.#aim.x - at.x);
    const recoil = this.#isStill ? 0 : Math.max(1 - (now - this.#firedAt) / TIMES.recoil, 0);
    drawings.drawCannon(this.#pen, this.#pictures.cannons, {
      at,
      angle,
      level: this.level,
      recoil,
    });
  }
}
