// Transfers, each beside its original.

function lineProof(line) {
  return [
    line.change === "lost" && faint(`As ${data.diff.before.rules} derives it.`),
    line.figures.length > 0 && html("div.own-paths", {}, line.figures.map(figure)),
    proof(line.proof),
  ];
}

function lineCard(line, isOpen) {
  const colour = colourer([...line.original, ...line.labels, ...(line.earlier ?? [])]);
  const version = (role, frame, labels) =>
    html("div", {}, html("h3", {}, html("span", {}, role), frameLink(frame)), sentence(line.text, line.target, labels, { colour }));
  return html(
    "article.card.line",
    { "data-id": line.id },
    html(
      "div.heading",
      {},
      html("code", {}, line.id),
      html("span.faint", {}, line.unit),
      line.real_target
        ? badge("agree", "real target", "The target is a lexical unit of the new frame")
        : badge("undeclared", "borrowed target", "The line must not train frame identification"),
      line.change && badge(line.change),
      verdictButtons(rowOfLine(line)),
    ),
    html(
      "div.versions",
      {},
      version("Original", line.from, line.original),
      line.earlier && version("Before", line.to, line.earlier),
      version(line.change === "lost" ? "Before" : "Transfer", line.to, line.labels),
    ),
    folded("Why", () => lineProof(line), isOpen),
  );
}

function sampleNotice() {
  const scope = data.run.frames.length > 0 ? ` into or out of ${data.run.frames.join(", ")}` : "";
  const total = counted(data.in_scope, "transfer") + (data.diff ? " of either rule set" : "") + scope;
  if (lines.length === data.in_scope) return scope !== "" && notice(`This page has only the ${total}.`);
  return notice(
    html("strong", {}, `This is a sample: ${grouped(lines.length)} of ${total}.`),
    " Each pair of frames gives one in turn, so it is no estimate of accuracy, and a search finds only these. For others, run ",
    html("code", {}, "framelog report"),
    " with ",
    html("code", {}, "--frame F"),
    " or ",
    html("code", {}, "--sample N"),
    ".",
  );
}

function transfersView(state) {
  const menus = [
    ["target", [["", "Any target"], ["real", "real target"], ["borrowed", "borrowed target"]]],
    ["verdict", [["", "Any verdict"], ["none", "not reviewed"], ["accept", "accepted"], ["reject", "rejected"]]],
    data.diff && ["change", [["", "Changed or not"], ...["gained", "lost", "relabelled"].map((it) => [it, it])]],
  ].filter(Boolean);
  const facets = {
    target: (line) => (line.real_target ? "real" : "borrowed"),
    verdict: (line) => verdicts.get(line.id)?.verdict ?? "none",
    change: (line) => line.change,
    from: (line) => line.from.name,
    to: (line) => line.to.name,
  };
  const textOf = (it) => [it.id, it.from.name, it.unit, it.text, ...[...it.original, ...it.labels].map((label) => label[2])].join(" ");
  const route = [state.from && ` from ${state.from}`, state.to && ` to ${state.to}`].filter(Boolean).join("");
  return [
    sampleNotice(),
    searchable("transfers", state, "Search words, frames, elements and IDs", menus, () => {
      const chosen = lines.filter((line) => Object.entries(facets).every(([name, of]) => !state[name] || of(line) === state[name]));
      const found = matching(chosen, state.q, textOf);
      return [
        faint(counted(found.length, "transfer"), route !== "" && [route, ". ", html("a", { href: address("transfers") }, "Show all frames")]),
        paged(found, (line) => lineCard(line, found.length === 1)),
      ];
    }),
  ];
}
