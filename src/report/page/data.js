"use strict";
// The report's data, with places in lists turned into references.

const data = JSON.parse(document.getElementById("data").textContent);

const frames = data.frames.map((frame) => ({
  ...frame,
  elements: [],
  pairs: [],
  neighbours: new Map(),
  sent: new Map(),
  total: frame.originals + frame.transfers[0],
}));
const frameNamed = new Map(frames.map((frame) => [frame.name, frame]));

const elements = data.elements.map(([frame, name, coreType]) => {
  const element = { frame: frames[frame], name, coreType, fullName: `${frames[frame].name}.${name}` };
  element.frame.elements.push(element);
  return element;
});

/** What joins `other` to `frame`, which may be no relation at all. */
function neighbour(frame, other) {
  if (!frame.neighbours.has(other)) frame.neighbours.set(other, { frame: other, kinds: [], isParent: false });
  return frame.neighbours.get(other);
}

for (const [kind, parent, child] of data.relations) {
  if (parent === child) continue;
  neighbour(frames[parent], frames[child]).kinds.push(kind);
  const above = neighbour(frames[child], frames[parent]);
  above.kinds.push(kind);
  above.isParent = true;
}

function join(one, other) {
  neighbour(one, other);
  neighbour(other, one);
}

for (const [from, to, count] of data.routes) {
  frames[from].sent.set(frames[to], count);
  join(frames[from], frames[to]);
}

const pairs = data.pairs.map((row) => {
  const [left, right] = row.elements.map((place) => elements[place]);
  const pair = { ...row, left, right };
  if (left.frame !== right.frame) {
    left.frame.pairs.push(pair);
    right.frame.pairs.push(pair);
    join(left.frame, right.frame);
  }
  return pair;
});

const lines = data.lines.map((row) => {
  const named = (labels) => labels?.map(([start, end, element]) => [start, end, elements[element].name]);
  return {
    ...row,
    from: frames[row.from],
    to: frames[row.to],
    original: named(row.original),
    labels: named(row.labels),
    earlier: named(row.earlier),
  };
});
