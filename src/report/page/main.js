// Shows the view that the address names, as in #transfers?q=moon.

const VIEWS = [
  ["overview", "Overview", overviewView],
  ["frames", "Frames", framesView],
  ["mappings", "Mappings", mappingsView],
  ["transfers", "Transfers", transfersView],
  data.diff && ["changes", "Changes", changesView],
  data.valence && ["valence", "Valence", valenceView],
  ["review", "Review", reviewView],
].filter(Boolean);

function showView() {
  const [name, query] = location.hash.slice(1).split("?");
  const current = VIEWS.find((view) => view[0] === name) ?? VIEWS[0];
  const tab = (view) => html("a", { href: address(view[0]), "aria-current": view === current && "page" }, view[1]);
  document.getElementById("tabs").replaceChildren(...VIEWS.map(tab));
  document.getElementById("view").replaceChildren(html("div", {}, current[2](Object.fromEntries(new URLSearchParams(query)))));
  scrollTo(0, 0);
}

document.title = `framelog: ${data.run.rules} on ${data.run.release}`;
document.getElementById("run").textContent = `${data.run.release} · ${data.run.rules}`;
document.getElementById("save").addEventListener("click", saveVerdicts);
addEventListener("hashchange", showView);
showVerdicts();
showView();
