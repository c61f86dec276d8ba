// Makes elements. Text only ever becomes a text node or an attribute's value, never markup.

const PAGE_SIZE = 30;

function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name.slice("on".length), value);
    else if (value != null && value !== false) node.setAttribute(name, value);
  }
  node.append(...children.flat(Infinity).filter((child) => child != null && child !== false));
  return node;
}

/** `selector` is a tag with any classes, such as "div.card.wide". */
function html(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const node = document.createElement(tag);
  node.classList.add(...classes);
  return fill(node, attributes, children);
}

function svg(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  node.classList.add(...classes);
  return fill(node, attributes, children);
}

const grouped = new Intl.NumberFormat("en").format;
const counted = (count, noun) => `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;
const address = (view, state = {}) => `#${view}?${new URLSearchParams(state)}`;
const frameLink = (frame) => html("a.frame", { href: address("frames", { frame: frame.name }) }, frame.name);
const badge = (kind, text = kind, title = null) => html(`span.badge.${kind}`, { title }, text);
const card = (title, ...content) => html("section.card", {}, html("h2", {}, title), content);
const notice = (...content) => html("p.notice", {}, content);
const faint = (...content) => html("p.faint", {}, content);

function tile(label, value, detail) {
  return html("div.tile", {}, html("span", {}, label), html("strong", {}, value), html("small", {}, detail));
}

/** A heading that starts with "#" is that of a column of numbers. */
function table(headings, rows = []) {
  const heading = (text) => html(text.startsWith("#") ? "th.number" : "th", {}, text.replace(/^#/, ""));
  return html("table", {}, html("thead", {}, html("tr", {}, headings.map(heading))), html("tbody", {}, rows));
}

function tableRow(...cells) {
  const cell = (value) => (typeof value === "number" ? html("td.number", {}, grouped(value)) : html("td", {}, value));
  return html("tr", {}, cells.map(cell));
}

/** Builds its content when it is first opened. */
function folded(summary, content, isOpen = false) {
  const details = html("details", { open: isOpen }, html("summary", {}, summary));
  const build = () => fill(details, {}, [content()]);
  if (isOpen) return build();
  details.addEventListener("toggle", build, { once: true });
  return details;
}

/** Shows a page of items at a time, in `container` or in its table body. */
function paged(items, show, container = html("div.list"), size = PAGE_SIZE) {
  let shown = 0;
  const more = html("button.more", { type: "button", onclick: () => grow() });
  function grow() {
    fill(container.tBodies?.[0] ?? container, {}, items.slice(shown, (shown += size)).map(show));
    more.hidden = shown >= items.length;
    more.textContent = `Show more (${grouped(items.length - shown)} left)`;
  }
  grow();
  return html("div.paged", {}, container, more);
}

/**
 * A search box and menus above what `results` makes of them. Each menu is a name and its choices,
 * as pairs of value and label. The choices go into the address, so that Back returns to them.
 */
function searchable(view, state, placeholder, menus, results) {
  const output = html("div");
  const change = (name) => (event) => {
    state[name] = event.target.value;
    history.replaceState(null, "", address(view, state));
    update();
  };
  const update = () => output.replaceChildren(html("div", {}, results(state)));
  const menu = ([name, choices]) =>
    html(
      "select",
      { "aria-label": name, onchange: change(name) },
      choices.map(([value, label]) => html("option", { value, selected: value === (state[name] ?? "") }, label)),
    );
  const box = html("input", { type: "search", placeholder, "aria-label": placeholder, value: state.q, oninput: change("q") });
  update();
  return [html("div.filters", {}, box, menus.map(menu)), output];
}

/** The items whose text has every word of the query. */
function matching(items, query, textOf) {
  const fold = (text) => text.normalize("NFC").toLowerCase();
  const words = fold(query ?? "").split(/\s+/).filter(Boolean);
  return items.filter((item) => words.every((word) => (item.searchText ??= fold(textOf(item))).includes(word)));
}
