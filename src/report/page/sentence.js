// Sentences with coloured spans, and arcs over them. Offsets count Unicode characters.

const COLOURS = 7;
const ARC_STEP = 21;

/** Colours go by place in the sentence, so a filler has one colour before and after a transfer. */
function colourer(labels) {
  const starts = [...new Set(labels.map(([start]) => start))].sort((a, b) => a - b);
  return (start) => `colour-${starts.indexOf(start) % COLOURS}`;
}

/** Spans may overlap, so the text is cut at every edge, and the shortest label colours a piece. */
function sentence(text, target, labels, { colour = colourer(labels), cuts = [] } = {}) {
  const characters = Array.from(text);
  const edges = [...target, ...labels].flatMap(([start, end]) => [start, end]);
  const points = [...new Set([0, characters.length, ...edges, ...cuts])].sort((a, b) => a - b);
  const pieces = points.slice(1).map((end, place) => {
    const start = points[place];
    const covers = (span) => span[0] <= start && end <= span[1];
    const covering = labels.filter(covers).sort((a, b) => a[1] - a[0] - (b[1] - b[0]));
    const ending = covering.filter((label) => label[1] === end).map((label) => label[2]);
    const piece = html("span", { "data-start": start, "data-end": end }, characters.slice(start, end).join(""));
    if (target.some(covers)) piece.classList.add("target");
    if (covering.length === 0) return piece;
    return html(`mark.${colour(covering[0][0])}`, { "data-element": ending.join(", ") || null }, piece);
  });
  return html("div.sentence", { dir: "auto" }, pieces);
}

function figure(place) {
  const { id, text, marks, arcs } = data.proofs.figures[place];
  const target = marks.filter((mark) => mark[2] === null);
  const labels = marks.filter((mark) => mark[2] !== null);
  const words = sentence(text, target, labels, { cuts: arcs.flatMap((arc) => [...arc.from, ...arc.to]) });
  const caption = html("figcaption", {}, id, arcs.length > 0 && ` · ${arcs[0].graph}`);
  if (arcs.length === 0) return html("figure", {}, words, caption);

  const levels = arcLevels(arcs);
  const drawing = svg("svg.arcs", { height: (Math.max(...levels) + 1) * ARC_STEP });
  const scroller = html("div.scroller", {}, html("div.drawn", {}, drawing, words));
  // Words have no position until the caller has put the figure on the page.
  queueMicrotask(() => drawArcs(drawing, words, arcs, levels, scroller));
  return html("figure", {}, scroller, caption);
}

/** From 1. An arc lies above every shorter one that it overlaps. */
function arcLevels(arcs) {
  const spans = arcs.map(({ from, to }, place) => ({ place, low: Math.min(from[0], to[0]), high: Math.max(from[0], to[0]) }));
  const levels = arcs.map(() => 0);
  for (const span of [...spans].sort((a, b) => a.high - a.low - (b.high - b.low))) {
    const beneath = spans.filter((other) => other.low < span.high && span.low < other.high);
    levels[span.place] = 1 + Math.max(0, ...beneath.map((other) => levels[other.place]));
  }
  return levels;
}

function drawArcs(drawing, words, arcs, levels, scroller) {
  const { left: origin, height } = drawing.getBoundingClientRect();
  const middle = ([start, end]) => {
    const boxes = [`[data-start="${start}"]`, `[data-end="${end}"]`].map((it) => words.querySelector(it).getBoundingClientRect());
    return (Math.min(...boxes.map((box) => box.left)) + Math.max(...boxes.map((box) => box.right))) / 2 - origin;
  };
  const shapes = arcs.map((arc, place) => {
    const to = middle(arc.to);
    const way = Math.sign(to - middle(arc.from)) || 1;
    const from = middle(arc.from) + 5 * way;
    const top = height - levels[place] * ARC_STEP - 4;
    const bend = way * Math.min(10, Math.abs(to - from) / 2);
    const line = `M${from},${height} V${top + 10} q0,-10 ${bend},-10 H${to - bend} q${bend},0 ${bend},10 V${height - 5}`;
    return [
      svg("path.arc", { d: line }),
      svg("path.head", { d: `M${to},${height} l-4,-7 h8 z` }),
      svg("text", { x: (from + to) / 2, y: top - 4 }, arc.label),
    ];
  });
  fill(drawing, {}, shapes);
  const ends = arcs.flatMap((arc) => [middle(arc.from), middle(arc.to)]);
  const centre = (Math.min(...ends) + Math.max(...ends)) / 2;
  scroller.scrollLeft += origin - scroller.getBoundingClientRect().left + centre - scroller.clientWidth / 2;
}
