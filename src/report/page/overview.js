// Coverage before and after, and the rules behind it.

const STANDINGS = {
  agree: ["declared", "FrameNet links the two"],
  undeclared: ["undeclared", "FrameNet links neither to the other's frame"],
  contradict: ["contradicts", "FrameNet links one of them to another element"],
};

function coverageSeries() {
  const withTransfers = (side) => frames.map((frame) => frame.originals + frame.transfers[side]);
  return [
    { name: "Originals only", kind: "before", counts: frames.map((frame) => frame.originals) },
    data.diff && { name: `With ${data.diff.before.rules}`, kind: "other", counts: withTransfers(1) },
    { name: `With ${data.run.rules}`, kind: "after", counts: withTransfers(0) },
  ].filter(Boolean);
}

function rulesTable() {
  const byRule = new Map();
  for (const pair of pairs.filter((it) => it.change !== "lost")) {
    const counts = byRule.get(pair.rule) ?? { total: 0, agree: 0, undeclared: 0, contradict: 0 };
    counts.total += 1;
    counts[pair.framenet] += 1;
    byRule.set(pair.rule, counts);
  }
  const rows = [...byRule].sort((a, b) => b[1].total - a[1].total);
  const row = ([rule, it]) =>
    tableRow(html("a", { href: address("mappings", { rule }) }, html("code", {}, rule)), it.total, it.agree, it.undeclared, it.contradict);
  return table(["Rule", "#Pairs", "#Declared", "#Undeclared", "#Contradict"], rows.map(row));
}

function overviewView() {
  const { lines: written, equivalences, coverage } = data.run;
  const growth = (key) => `${grouped(coverage.before[key])} → ${grouped(coverage.after[key])}`;
  const mapped = equivalences.agree + equivalences.undeclared + equivalences.contradict;
  const thinnest = frames.filter((it) => it.transfers[0] > 0).sort((a, b) => a.originals - b.originals || b.total - a.total);
  const series = coverageSeries();
  const outOf = `of ${counted(frames.length, "frame")}`;
  return [
    html(
      "div.tiles",
      {},
      tile("Transfers", grouped(written.transfers), `added to ${counted(written.originals, "original")}`),
      tile("Frames with an annotation", growth("frames_with_an_annotation"), outOf),
      tile("Frames with ten or more", growth("frames_with_ten_or_more"), outOf),
      tile("Mapped pairs of elements", grouped(mapped), `${grouped(equivalences.agree)} declared; ${grouped(equivalences.contradict)} contradict`),
    ),
    html(
      "div.columns",
      {},
      card("Frames by size of training set", bucketPlot(series)),
      card("Frames that reach a size", thresholdPlot(series)),
      card("Pairs by rule, beside FrameNet's own links", rulesTable()),
      card(
        "The thinnest frames that gain",
        paged(thinnest, (it) => tableRow(frameLink(it), it.originals, it.transfers[0]), table(["Frame", "#Originals", "#Transfers"]), 8),
      ),
    ),
    faint(`Sources: ${data.run.sources.join(", ")}. Relations: ${data.run.relations.join(", ")}. Written by framelog ${data.run.framelog}.`),
  ];
}
