// The review list: rows with the columns of its file, the buttons that change them, and saving.

const isTransferRow = (row) => Boolean(row.id);

function topicOf(row) {
  if (isTransferRow(row)) return row.id;
  return JSON.stringify([[row.frame, row.element], [row.other_frame, row.other_element]].sort());
}

/** A draft belongs to one page and to the list that it started from. */
const DRAFT_KEY = JSON.stringify(["framelog", location.pathname, data.run.release, data.review.digest]);

function storedDraft() {
  try {
    return JSON.parse(localStorage.getItem(DRAFT_KEY));
  } catch {
    return null;
  }
}

const draft = storedDraft() ?? { rows: data.review.rows, isSaved: true };
const verdicts = new Map();
for (const row of draft.rows) {
  // A file may name one thing twice, and then the row with a verdict counts.
  if (!verdicts.get(topicOf(row))?.verdict) verdicts.set(topicOf(row), row);
}

function keepDraft(isSaved) {
  Object.assign(draft, { rows: [...verdicts.values()], isSaved });
  try {
    localStorage.setItem(DRAFT_KEY, JSON.stringify(draft));
    window.onbeforeunload = null;
  } catch {
    window.onbeforeunload = isSaved ? null : (event) => event.preventDefault();
  }
  showVerdicts();
}

function showVerdicts(root = document) {
  for (const button of root.querySelectorAll("button[data-topic]")) {
    button.setAttribute("aria-pressed", verdicts.get(button.dataset.topic)?.verdict === button.value);
  }
  const save = document.getElementById("save");
  save.textContent = `Save review list (${grouped(verdicts.size)})`;
  save.classList.toggle("unsaved", !draft.isSaved);
}

/** The same verdict again withdraws it. A note stays. */
function decide(row, verdict) {
  const topic = topicOf(row);
  const earlier = verdicts.get(topic);
  const decided = { ...row, verdict: earlier?.verdict === verdict ? null : verdict, note: earlier?.note ?? "" };
  if (decided.verdict || decided.note) verdicts.set(topic, decided);
  else verdicts.delete(topic);
  keepDraft(false);
}

function verdictButtons(row) {
  const button = (value, label) =>
    html(`button.${value}`, { type: "button", value, "data-topic": topicOf(row), onclick: () => decide(row, value) }, label);
  const group = html("span.verdict", {}, button("accept", "Accept"), button("reject", "Reject"));
  showVerdicts(group);
  return group;
}

function rowOfPair(left, right) {
  return { frame: left.frame.name, element: left.name, other_frame: right.frame.name, other_element: right.name };
}

/** Empty, so that the rules decide, if no mapping of elements would give just these labels. */
function mappingOf({ original, labels }) {
  const isAt = (one, other) => one[0] === other[0] && one[1] === other[1];
  const steps = original.flatMap((old) => labels.filter((it) => isAt(it, old)).map((it) => [old[2], it[2]]));
  const given = original.flatMap((old) => steps.filter((it) => it[0] === old[2]).map((it) => [old[0], old[1], it[1]]));
  const spelled = (list) => [...new Set(list.map(String))].sort().join();
  const isSound = spelled(given) === spelled(labels) && !steps.flat().some((name) => /[,;=]/.test(name));
  const isPlain = original.every((old) => original.every((other) => !isAt(old, other) || old[2] === other[2]));
  return isSound && isPlain ? [...new Set(steps.map((step) => step.join("=")))].join(", ") : "";
}

function rowOfLine(line) {
  return { frame: line.from.name, other_frame: line.to.name, id: line.id, mapping: mappingOf(line), text: line.text };
}

/** An apostrophe keeps a spreadsheet from running a cell as a formula, and framelog takes it off. */
function csvCell(value) {
  const text = (value ?? "").trim().replace(/^(?='*[=+\-@])/, "'");
  return /[",;|\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

function saveVerdicts() {
  const { columns, file } = data.review;
  const rows = [columns, ...[...verdicts.values()].map((row) => columns.map((column) => row[column]))];
  // Excel reads UTF-8 only after a byte order mark.
  const text = "\ufeff" + rows.map((cells) => cells.map(csvCell).join(",") + "\r\n").join("");
  const href = URL.createObjectURL(new Blob([text], { type: "text/csv" }));
  html("a", { href, download: /\.csv$/i.test(file) ? file : "review.csv" }).click();
  keepDraft(true);
}
