import "uplot/dist/uPlot.min.css";
import { Text, useComputedColorScheme } from "@mantine/core";
import { useElementSize } from "@mantine/hooks";
import { type ReactNode, useEffect, useRef, useState } from "react";
import uPlot from "uplot";
import type { Figures } from "#contract/admin/reports";

type Day = Figures & { day: string };

interface ChartProps {
  label: string;
  name: keyof Figures;
  current: Day[];
  previous: Day[];
  show(figure: string | number): string;
}

const HEIGHT = 118;
const compact = new Intl.NumberFormat("en", { notation: "compact" });

export function TrendChart({ label, name, current, previous, show }: ChartProps): ReactNode {
  const { ref: frame, width } = useElementSize();
  const canvas = useRef<HTMLDivElement>(null);
  const isDark = useComputedColorScheme() === "dark";
  const [pointedAt, setPointedAt] = useState<number | null>();

  useEffect(() => {
    if (!canvas.current || width === 0) return;
    // Floats are only for drawing. The figures that are shown come from the exact text.
    const heights = (days: Day[]): number[] => days.map((day) => Number(day[name]));
    const data: uPlot.AlignedData = [
      current.map((_, index) => index),
      heights(previous),
      heights(current),
    ];
    const hooks = { setCursor: [({ cursor }: uPlot) => setPointedAt(cursor.idx)] };
    const chart = new uPlot(
      { ...lookOf(current, isDark), width, height: HEIGHT, hooks },
      data,
      canvas.current,
    );
    return () => chart.destroy();
  }, [current, previous, name, width, isDark]);

  const [day, dayBefore] = [current[pointedAt ?? -1], previous[pointedAt ?? -1]];
  return (
    <div ref={frame}>
      <div
        ref={canvas}
        role="img"
        aria-label={label}
        style={{ height: HEIGHT, overflow: "hidden" }}
      />
      <Text size="xs" c="dimmed" h={20} truncate>
        {day &&
          dayBefore &&
          `${day.day}: ${show(day[name])} · ${dayBefore.day}: ${show(dayBefore[name])}`}
      </Text>
    </div>
  );
}

function lookOf(days: Day[], isDark: boolean): Omit<uPlot.Options, "width" | "height"> {
  const [line, faint, text] = isDark
    ? ["#b197fc", "#3b3b3b", "#a6a7ab"]
    : ["#7048e8", "#e9ecef", "#5c636a"];
  const axis = { stroke: text, font: "11px sans-serif", ticks: { show: false } };
  const points = { show: days.length === 1 };
  const steps = [1, 2, 5]
    .flatMap((step) => Array.from({ length: 12 }, (_, power) => step * 10 ** power))
    .sort((first, second) => first - second);
  return {
    legend: { show: false },
    cursor: { y: false, drag: { x: false } },
    padding: [8, 16, 0, 0],
    scales: {
      x: { time: false },
      y: { range: (_, lowest, highest) => [Math.min(0, lowest), Math.max(1, highest)] },
    },
    series: [
      {},
      { stroke: text, dash: [4, 4], points },
      { stroke: line, fill: `${line}22`, width: 2, points },
    ],
    axes: [
      {
        ...axis,
        size: 22,
        incrs: steps,
        grid: { show: false },
        values: (_, places) => places.map((place) => days[place]?.day.slice(5) ?? ""),
      },
      {
        ...axis,
        size: 42,
        space: 24,
        incrs: steps,
        grid: { stroke: faint, width: 1 },
        values: (_, marks) => marks.map((mark) => compact.format(mark)),
      },
    ],
  };
}
