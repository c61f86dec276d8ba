// Mapped pairs of elements.

const pairHeadings = (left, right) => [left, right, "Rule", "FrameNet", "#Transfers", "", ""];

function pairProof(pair) {
  if (pair.proof) return proof(pair.proof);
  const names = [pair.left, pair.right].flatMap((it) => [it.frame.name, it.name]).map((name) => JSON.stringify(name));
  return notice("This proof is outside the sample. With the options of this report, run ", html("code", {}, `framelog why 'equivalent(${names.join(", ")})'`));
}

/** A row, and beneath it one for its proof. Given a frame, its element comes first. */
function pairRows(pair, frame = null) {
  const [left, right] = pair.right.frame === frame ? [pair.right, pair.left] : [pair.left, pair.right];
  const name = (it) => [!frame && [frameLink(it.frame), ".", html("wbr")], html(it.coreType.startsWith("Core") ? "strong" : "span", { title: it.coreType }, it.name)];
  const cell = html("td", { colspan: 7 });
  const beneath = html("tr.beneath", { hidden: true }, cell);
  const toggle = ({ target }) => {
    if (!cell.firstChild) cell.append(pairProof(pair));
    beneath.hidden = !beneath.hidden;
    target.setAttribute("aria-expanded", !beneath.hidden);
  };
  const row = tableRow(
    name(left),
    name(right),
    [html("code", {}, pair.rule), pair.change && badge(pair.change)],
    badge(pair.framenet, ...STANDINGS[pair.framenet]),
    pair.uses,
    html("button.link", { type: "button", "aria-expanded": "false", onclick: toggle }, "Why"),
    verdictButtons(rowOfPair(left, right)),
  );
  return [row, beneath];
}

function mappingsView(state) {
  const rules = [...new Set(pairs.map((pair) => pair.rule))].sort();
  const menus = [
    ["rule", [["", "Any rule"], ...rules.map((rule) => [rule, rule])]],
    ["framenet", [["", "Declared or not"], ...Object.entries(STANDINGS).map(([value, [label]]) => [value, label])]],
    data.diff && ["change", [["", "Changed or not"], ["gained", "gained"], ["lost", "lost"]]],
  ].filter(Boolean);
  return searchable("mappings", state, "Search frames and elements", menus, () => {
    const chosen = pairs.filter((pair) => menus.every(([name]) => !state[name] || pair[name] === state[name]));
    const found = matching(chosen, state.q, (pair) => `${pair.left.fullName} ${pair.right.fullName}`);
    return [
      faint(`${counted(found.length, "pair")}, most used first. Core elements are bold.`),
      html("section.card", {}, paged(found, (pair) => pairRows(pair), table(pairHeadings("Element", "Equivalent")))),
    ];
  });
}
