// The difference between two rule sets. Its counts cover every transfer.

function changesView() {
  const { before, after, annotations, equivalences, by_rule, by_frame } = data.diff;
  const linked = (view, change, count) => html("a", { href: address(view, { change }) }, `${grouped(count)} ${change}`);
  const changedPairs = (change) => linked("mappings", change, equivalences.filter((it) => it.change === change).length);
  const shift = (of) => `${grouped(of(before))} → ${grouped(of(after))}`;
  const counts = (it) => [it.gained, it.lost, it.relabelled];
  const ruleRow = (it) => tableRow(html("code", {}, it.rule), it.equivalences.gained, it.equivalences.lost, ...counts(it.annotations));
  const frameRow = (it) => tableRow(frameLink(frameNamed.get(it.frame)), ...counts(it));
  const headings = ["#Gained", "#Lost", "#Relabelled"];
  return [
    html("h1", {}, `From ${before.rules} to ${after.rules}`),
    html(
      "div.tiles",
      {},
      tile("Transfers", shift((it) => it.transfers), Object.entries(annotations).map(([change, count]) => linked("transfers", change, count))),
      tile("Mapped pairs", shift(({ equivalences: it }) => it.agree + it.undeclared + it.contradict), ["gained", "lost"].map(changedPairs)),
      tile("Pairs that contradict FrameNet", shift((it) => it.equivalences.contradict), ""),
      tile("Frames with an annotation", shift((it) => it.coverage.frames_with_an_annotation), ""),
    ),
    card("By rule", table(["Rule", "#Pairs gained", "#Pairs lost", "#Transfers gained", ...headings.slice(1)], by_rule.map(ruleRow))),
    card("Transfers by the frame that receives them", paged(by_frame, frameRow, table(["Frame", ...headings]), 15)),
  ];
}
