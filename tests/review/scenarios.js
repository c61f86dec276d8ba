// Works a report as a reader would, and leaves what it saw as the page's only text.

const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const texts = (selector) => all(selector).map((node) => node.textContent);
const settle = () => new Promise((resolve) => setTimeout(resolve, 200));

async function visit(hash) {
  location.hash = hash;
  await settle();
}

async function openEverything() {
  for (const button of all(".paged .more")) while (!button.hidden) button.click();
  while (all("details:not([open])").length > 0) {
    all("details:not([open]) > summary").forEach((summary) => summary.click());
    await settle();
  }
  all("button.link").forEach((button) => button.click());
  await settle();
}

function search(words) {
  const box = document.querySelector("input[type=search]");
  box.value = words;
  box.dispatchEvent(new Event("input"));
}

async function visitEverything() {
  const seen = { tabs: texts("nav a"), plots: all("svg.plot").length };
  for (const hash of all("nav a").map((link) => link.hash)) {
    await visit(hash);
    await openEverything();
  }
  await visit("frames?frame=Residence");
  seen.neighbours = texts(".graph .name").sort();
  await visit("transfers");
  await openEverything();
  const pointsAtWord = (head) => {
    const { x, width } = head.getBoundingClientRect();
    const isBeneath = (box) => Math.abs(box.x + box.width / 2 - x - width / 2) < 1;
    return all("[data-start]", head.closest("figure")).some((word) => word.textContent.trim() && isBeneath(word.getBoundingClientRect()));
  };
  const heads = all(".arcs .head");
  const arcsOverTheirWords = heads.filter(pointsAtWord).length;
  return { ...seen, transfers: all(".line").length, notice: texts(".notice")[0], arcsOverTheirWords, arcsElsewhere: heads.length - arcsOverTheirWords };
}

async function reviewAndSave() {
  await visit("transfers");
  await openEverything();
  const seen = {
    sentences: texts(".versions > :last-child .sentence"),
    targets: texts(".versions > :last-child .target"),
    injected: all("main img, main script, main b").length,
  };
  search("hyperlink");
  all(".line .reject")[0].click();
  all(".line .accept")[0].click();
  search("<script>");
  all(".line .reject")[0].click();
  await visit("mappings?q=Self_motion.Goal");
  all("td .reject")[0].click();
  await visit("review");
  seen.injected += all("main img, main script, main b").length;
  let file;
  URL.createObjectURL = (blob) => ((file = blob), "#review");
  HTMLAnchorElement.prototype.click = () => {};
  document.getElementById("save").click();
  return { ...seen, saved: new TextDecoder("utf-8", { ignoreBOM: true }).decode(await file.arrayBuffer()) };
}

async function play(scenario) {
  const errors = [];
  addEventListener("error", (event) => errors.push(event.message));
  const value = await scenario().catch((error) => errors.push(error.stack));
  const escaped = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  document.body.textContent = JSON.stringify({ errors, value }).replace(/[<>&\u00a0]/g, escaped);
}
