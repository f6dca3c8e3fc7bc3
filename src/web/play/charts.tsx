import * as Plot from "@observablehq/plot";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Luck } from "../../practice/luck.js";
import type { Review } from "../../practice/review.js";

function Chart({ options, label }: { options: Plot.PlotOptions; label: string }): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const chart = Plot.plot({
      width: frame.current?.clientWidth,
      style: "font-size: 12px; max-width: none",
      ariaLabel: label,
      ...options,
    });
    frame.current?.replaceChildren(chart);
  }, [options]);
  return <div class="chart" ref={frame} />;
}

export function ChanceChart({ review: { course, mistakes } }: { review: Review }): JSX.Element {
  const openings = course.filter(({ turn }, at) => turn % 2 === 1 && turn !== course[at - 1]?.turn);
  const marks = mistakes.map(({ step }, rank) => ({
    ...(course.find((each) => each.step >= step) ?? course[0]),
    rank: String(rank + 1),
  }));
  const options: Plot.PlotOptions = {
    height: 280,
    marginLeft: 48,
    x: {
      ticks: openings.map(({ step }) => step),
      tickFormat: (_, at) => `Turn ${(openings[at].turn + 1) / 2}`,
      grid: true,
      label: null,
    },
    y: { domain: [0, 1], tickFormat: "%", label: null },
    marks: [
      Plot.ruleY([0.5], { stroke: "var(--draw)" }),
      Plot.line(course, {
        x: "step",
        y: ({ luck }) => Math.min(1, Math.max(0, course[0].chance + luck)),
        stroke: "var(--second)",
        strokeDasharray: "4 3",
      }),
      Plot.line(course, {
        x: "step",
        y: "chance",
        stroke: "var(--first)",
        strokeWidth: 2.2,
        title: "caption",
        z: null,
        tip: true,
      }),
      Plot.dot(marks, { x: "step", y: "chance", r: 9, fill: "var(--ink)" }),
      Plot.text(marks, { x: "step", y: "chance", text: "rank", fill: "white", fontWeight: 700 }),
    ],
  };
  return <Chart options={options} label="Winning chance through the battle" />;
}

export function LuckChart({ luck: { course }, reach }: { luck: Luck; reach: number }): JSX.Element {
  const options: Plot.PlotOptions = {
    height: 190,
    marginBottom: 36,
    x: { label: "Dice rolled", labelArrow: false },
    y: { domain: [-reach, reach], label: "Successes beyond those expected", labelArrow: false },
    marks: [
      Plot.areaY(course, { x: "dice", y1: ({ band }) => -band, y2: "band", fill: "var(--rule)" }),
      Plot.ruleY([0], { stroke: "var(--draw)" }),
      Plot.line(course, { x: "dice", y: "surplus", stroke: "var(--side)", strokeWidth: 2 }),
    ],
  };
  return <Chart options={options} label="Successes against expectation" />;
}
