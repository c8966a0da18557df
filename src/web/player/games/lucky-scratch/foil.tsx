import { type PointerEvent, type ReactNode, useRef } from "react";
import { numbersBelow } from "#maths/games/counting";
import styles from "./scratch.module.css";

const SIZE = 600;
const CELL = SIZE / 3;
const COIN_WIDTH = 110;

function paintFoil(canvas: HTMLCanvasElement | null): void {
  const pen = canvas?.getContext("2d");
  if (!pen) return;
  const shine = pen.createLinearGradient(0, 0, SIZE, SIZE);
  const shades = ["#b4b9c9", "#f4f6fb", "#a9aec0", "#e4e7f0", "#969cb0"];
  for (const [index, shade] of shades.entries()) shine.addColorStop(index / 4, shade);
  pen.fillStyle = shine;
  pen.fillRect(0, 0, SIZE, SIZE);

  Object.assign(pen, { fillStyle: "#7d8399", strokeStyle: "#7d8399", lineWidth: 5 });
  Object.assign(pen, { font: "800 90px Outfit", textAlign: "center", textBaseline: "middle" });
  for (const cell of numbersBelow(9)) {
    const [x, y] = [((cell % 3) + 0.5) * CELL, (Math.floor(cell / 3) + 0.5) * CELL];
    pen.beginPath();
    pen.arc(x, y, 70, 0, 2 * Math.PI);
    pen.stroke();
    pen.fillText("?", x, y + 6);
  }
}

interface FoilProps {
  isGone: boolean;
  /** Called once every cell has been rubbed. Without it the foil cannot be scratched. */
  onScratched?(): void;
}

export function Foil({ isGone, onScratched }: FoilProps): ReactNode {
  const lastPoint = useRef<[number, number]>(undefined);
  const rubbedCells = useRef(new Set<number>());

  function rub({
    currentTarget: canvas,
    clientX,
    clientY,
    buttons,
  }: PointerEvent<HTMLCanvasElement>): void {
    const pen = canvas.getContext("2d");
    if (!pen || !onScratched || buttons === 0) return;
    const { left, top, width } = canvas.getBoundingClientRect();
    const onCanvas = (offset: number): number =>
      Math.min(Math.max((offset / width) * SIZE, 0), SIZE - 1);
    const [x, y] = [onCanvas(clientX - left), onCanvas(clientY - top)];

    pen.globalCompositeOperation = "destination-out";
    Object.assign(pen, { lineCap: "round", lineWidth: COIN_WIDTH });
    pen.beginPath();
    pen.moveTo(...(lastPoint.current ?? [x + 1, y]));
    pen.lineTo(x, y);
    pen.stroke();
    lastPoint.current = [x, y];

    rubbedCells.current.add(Math.floor(y / CELL) * 3 + Math.floor(x / CELL));
    if (rubbedCells.current.size === 9) onScratched();
  }

  function startRubbing(event: PointerEvent<HTMLCanvasElement>): void {
    lastPoint.current = undefined;
    rub(event);
  }

  return (
    <canvas
      ref={paintFoil}
      className={styles.foil}
      width={SIZE}
      height={SIZE}
      data-gone={isGone}
      data-live={onScratched !== undefined}
      onPointerDown={startRubbing}
      onPointerMove={rub}
    />
  );
}
