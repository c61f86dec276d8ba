// The valence patterns that verbs have of their own, and those that they receive.

function patternEntry(pattern) {
  const [lender, example] = pattern.example ?? [];
  const origin =
    pattern.attested > 0 ? badge("undeclared", counted(pattern.attested, "example")) : badge("gained", lender ? `received, as from ${lender}` : "received");
  return html(
    "div.pattern",
    {},
    html("div.heading", {}, html("code", {}, pattern.name), origin),
    example !== undefined && figure(example),
    pattern.proof.length > 0 && folded("Why", () => proof(pattern.proof)),
  );
}

function unitCard(unit, isOpen) {
  const own = unit.patterns.filter((pattern) => pattern.attested > 0).length;
  const counts = `${counted(own, "pattern")} of its own, ${grouped(unit.patterns.length - own)} received`;
  const heading = html("span.heading", {}, html("strong", {}, unit.name), html("span", {}, unit.frame), html("span.faint", {}, counts));
  const patterns = () => [...unit.patterns].sort((a, b) => b.attested - a.attested).map(patternEntry);
  return html("section.card", {}, folded(heading, patterns, isOpen));
}

function valenceView(state) {
  const { rules, units, total_units, total_own, total_received } = data.valence;
  const textOf = (unit) => [unit.name, unit.frame, ...unit.patterns.map((pattern) => pattern.name)].join(" ");
  return [
    html(
      "div.tiles",
      {},
      tile("Verbs with a pattern", grouped(total_units), data.run.frames.join(", ")),
      tile("Patterns of their own", grouped(total_own), "attested in an annotation"),
      tile("Patterns received", grouped(total_received), `by ${rules}`),
    ),
    units.length < total_units &&
      notice(html("strong", {}, `This is a sample: ${grouped(units.length)} of ${counted(total_units, "verb")}.`), " For any other, run ", html("code", {}, "framelog valence UNIT"), "."),
    searchable("valence", state, "Search verbs, frames and patterns", [], () => {
      const found = matching(units, state.q, textOf);
      return [faint(counted(found.length, "verb")), paged(found, (unit) => unitCard(unit, unit === found[0]))];
    }),
  ];
}
