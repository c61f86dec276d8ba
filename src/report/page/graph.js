// One frame: the graph around it, and how its elements map to each neighbour's.

const GRAPH = { width: 1100, box: 270, boxHeight: 38, row: 48 };

const passed = (from, to) => from.sent.get(to) ?? 0;
const kindsOf = (link) => link.kinds.join(", ").replaceAll("_", " ") || "no direct relation";

function graphNode(frame, x, y, isChosen) {
  const { box, boxHeight } = GRAPH;
  const name = frame.name.length > 34 ? `${frame.name.slice(0, 33)}…` : frame.name;
  return svg(
    isChosen ? "a.node.chosen" : "a.node",
    { href: address("frames", { frame: frame.name }) },
    svg("title", {}, frame.name),
    svg("rect", { x, y: y - boxHeight / 2, width: box, height: boxHeight, rx: 8 }),
    svg("text.name", { x: x + box / 2, y: y - 2 }, name),
    svg("text.count", { x: x + box / 2, y: y + 12 }, `${counted(frame.originals, "original")} + ${counted(frame.transfers[0], "transfer")}`),
  );
}

function frameGraph(frame, links) {
  const { width, box, row } = GRAPH;
  const [parents, children] = [true, false].map((isParent) => links.filter((link) => link.isParent === isParent));
  const rows = Math.max(parents.length, children.length, 1);
  // In a long list the chosen frame stays near the top, where the page opens.
  const centre = (Math.min(rows, 7) * row) / 2;
  const side = (group, way) =>
    group.map((link, place) => {
      const y = Math.max(0, centre - (group.length * row) / 2) + (place + 0.5) * row;
      const [inner, outer] = [width / 2 + (way * box) / 2, width / 2 + way * (width / 2 - box - 1)];
      const trunk = inner + way * 18;
      const bend = Math.max(-10, Math.min(10, y - centre));
      const [taken, given] = [passed(link.frame, frame), passed(frame, link.frame)];
      const label = (offset, text) => svg(way < 0 ? "text.label" : "text.label.end", { x: outer - way * 6, y: y + offset }, text);
      return [
        svg(taken + given > 0 ? "path.edge.used" : "path.edge", {
          d: `M${inner},${centre} H${trunk} V${y - bend} q0,${bend} ${way * 10},${bend} H${outer}`,
          "stroke-width": 1 + Math.log10(1 + taken + given) / 2,
        }),
        label(-6, kindsOf(link).replace(/,.*/, ", …")),
        taken + given > 0 && label(15, `${grouped(taken)} in · ${grouped(given)} out`),
        graphNode(link.frame, way < 0 ? 1 : outer, y, false),
      ];
    });
  return svg("svg.graph", { viewBox: `0 0 ${width} ${rows * row}` }, side(parents, -1), side(children, 1), graphNode(frame, (width - box) / 2, centre, true));
}

/** Lets the reader accept a pair that no rule proposes. */
function pairProposer(frame, other, free) {
  const menu = (list, label) => html("select", { "aria-label": label, onchange: () => update() }, list.map((it) => html("option", {}, it.fullName)));
  const lists = [frame, other].map((it) => [...it.elements].sort((a, b) => free.includes(b) - free.includes(a)));
  const menus = [menu(lists[0], "element"), menu(lists[1], "other element")];
  const buttons = html("span");
  const update = () => buttons.replaceChildren(verdictButtons(rowOfPair(...menus.map((it, side) => lists[side][it.selectedIndex]))));
  update();
  return html("div.proposer", {}, "Another pair:", menus[0], "=", menus[1], buttons);
}

function mappingTo(frame, other) {
  const shared = frame.pairs.filter((pair) => pair.left.frame === other || pair.right.frame === other);
  const isMapped = (element) => shared.some((it) => it.change !== "lost" && (it.left === element || it.right === element));
  const [free, otherFree] = [frame, other].map((it) => it.elements.filter((element) => !isMapped(element)));
  const unmapped = (list) => list.length > 0 && faint(`Unmapped in ${list[0].frame.name}: ${list.map((it) => it.name).join(", ")}`);
  return [
    shared.length > 0 && table(pairHeadings(frame.name, other.name), shared.map((pair) => pairRows(pair, frame))),
    unmapped(free),
    unmapped(otherFree),
    frame.elements.length > 0 && other.elements.length > 0 && pairProposer(frame, other, [...free, ...otherFree]),
  ];
}

function framesView(state) {
  const interest = (frame) => Math.min(frame.sent.size, 4) * Math.min(frame.transfers[0], 20) - frame.neighbours.size / 100;
  const frame = frameNamed.get(state.frame ?? data.run.frames[0]) ?? frames.reduce((a, b) => (interest(b) > interest(a) ? b : a));
  const traffic = (link) => passed(frame, link.frame) + passed(link.frame, frame);
  const links = [...frame.neighbours.values()].sort((a, b) => traffic(b) - traffic(a) || b.kinds.length - a.kinds.length);
  const go = ({ target }) => frameNamed.has(target.value) && (location.hash = address("frames", { frame: target.value }));
  const transfersLink = (from, to) =>
    passed(from, to) > 0 &&
    html("a", { href: address("transfers", { from: from.name, to: to.name }) }, `${counted(passed(from, to), "transfer")} ${to === frame ? "in" : "out"}`);
  const section = (link) =>
    html(
      "section.card",
      {},
      folded(
        html("span.heading", {}, html("strong", {}, link.frame.name), html("span.faint", {}, kindsOf(link)), transfersLink(link.frame, frame), transfersLink(frame, link.frame)),
        () => mappingTo(frame, link.frame),
        link === links[0],
      ),
    );
  return [
    html(
      "div.filters",
      {},
      html("input", { type: "search", list: "frame-names", placeholder: "Go to a frame", "aria-label": "Go to a frame", onchange: go }),
      html("datalist", { id: "frame-names" }, frames.map((it) => html("option", { value: it.name }))),
    ),
    card(
      frame.name,
      html("p.definition", {}, frame.definition),
      html("div.scroller", {}, frameGraph(frame, links.filter((link) => link.kinds.length + traffic(link) > 0))),
      faint("Parents are on the left, and other neighbours on the right. A dashed edge carries no transfer."),
    ),
    paged(links, section),
  ];
}
