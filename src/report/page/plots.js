// Plots of annotations per frame. A series is a name, a class and a count for each frame.

const PLOT = { width: 520, height: 250, left: 46, right: 14, top: 18, bottom: 42 };
const BUCKETS = [
  ["0", 0, 1],
  ["1–9", 1, 10],
  ["10–99", 10, 100],
  ["100–999", 100, 1000],
  ["1,000+", 1000, Infinity],
];

/** Gives `draw` a scale for each axis: x from 0 to 1, and y in frames. */
function plot(series, highest, xTitle, draw) {
  const { width, height, left, right, top, bottom } = PLOT;
  const magnitude = 10 ** Math.floor(Math.log10(Math.max(highest / 5, 1)));
  const step = [1, 2, 5, 10].map((it) => it * magnitude).find((it) => it * 5 >= highest);
  const steps = Math.max(1, Math.ceil(highest / step));
  const x = (share) => left + share * (width - left - right);
  const y = (count) => height - bottom - (count / (steps * step)) * (height - top - bottom);
  const grid = Array.from({ length: steps + 1 }, (_, place) => [
    svg("line.grid", { x1: x(0), x2: x(1), y1: y(place * step), y2: y(place * step) }),
    svg("text.tick.end", { x: left - 8, y: y(place * step) + 4 }, grouped(place * step)),
  ]);
  const tick = (share, text) => svg("text.tick", { x: x(share), y: height - bottom + 17 }, text);
  return [
    html("div.legend", {}, series.map(({ name, kind }) => html(`span.${kind}`, {}, name))),
    svg(
      "svg.plot",
      { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": `Frames, by ${xTitle}` },
      grid,
      draw(x, y, tick),
      svg("text.tick", { x: x(0.5), y: height - 4 }, xTitle),
    ),
  ];
}

function bucketPlot(series) {
  const heights = series.map(({ counts }) => BUCKETS.map(([, low, high]) => counts.filter((it) => low <= it && it < high).length));
  const slot = 1 / BUCKETS.length / (series.length + 0.7);
  return plot(series, Math.max(...heights.flat()), "training annotations", (x, y, tick) =>
    BUCKETS.map(([name], bucket) => [
      tick((bucket + 0.5) / BUCKETS.length, name),
      series.map(({ kind }, place) => {
        const count = heights[place][bucket];
        const start = bucket / BUCKETS.length + (place + 0.35) * slot;
        return [
          svg(`rect.${kind}`, { x: x(start) + 1, width: x(slot) - x(0) - 2, y: y(count), height: y(0) - y(count), rx: 2 }),
          svg("text.value", { x: x(start + slot / 2), y: y(count) - 4 }, grouped(count)),
        ];
      }),
    ]),
  );
}

/** How many frames have at least so many annotations, on a logarithmic axis. */
function thresholdPlot(series) {
  const most = series.flatMap(({ counts }) => counts).reduce((a, b) => Math.max(a, b), 10);
  const decades = Math.ceil(Math.log10(most));
  return plot(series, frames.length, "at least this many training annotations", (x, y, tick) => [
    Array.from({ length: decades + 1 }, (_, power) => tick(power / decades, power < 3 ? 10 ** power : `${10 ** (power - 3)}k`)),
    series.map(({ kind, counts }) => {
      const sorted = counts.filter((it) => it > 0).sort((a, b) => a - b);
      const steps = sorted.map((count, place) => `H${x(Math.log10(count) / decades).toFixed(1)}V${y(sorted.length - place - 1).toFixed(1)}`);
      const line = `M${x(0)},${y(sorted.length)}${steps.join("")}`;
      return [svg(`path.area.${kind}`, { d: `${line}H${x(0)}z` }), svg(`path.curve.${kind}`, { d: line })];
    }),
  ]);
}
