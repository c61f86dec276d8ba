// Every verdict so far, with room for notes.

function reviewRow(row) {
  const subject = isTransferRow(row)
    ? [html("code", {}, row.id), html("div", { dir: "auto" }, row.text), html("div.faint", {}, row.mapping)]
    : `${row.frame}.${row.element} = ${row.other_frame}.${row.other_element}`;
  const writeNote = ({ target }) => {
    const topic = topicOf(row);
    verdicts.set(topic, { ...(verdicts.get(topic) ?? { ...row, verdict: null }), note: target.value });
    keepDraft(false);
  };
  return tableRow(subject, html("input", { type: "text", "aria-label": "Note", value: row.note, oninput: writeNote }), verdictButtons(row));
}

function reviewView() {
  const discard = () => {
    verdicts.clear();
    data.review.rows.forEach((row) => verdicts.set(topicOf(row), row));
    keepDraft(true);
    showView();
  };
  const start = data.review.file === null ? "no review list" : `${data.review.file}, whose rejections it therefore lacks`;
  return [
    notice(
      `This report was made with ${start}. New verdicts change nothing here: save the list, and run any command with `,
      html("code", {}, "--review review.csv"),
      ".",
    ),
    verdicts.size === 0
      ? faint("No verdicts yet. Accept or reject a mapping or a transfer, and it appears here.")
      : html("section.card", {}, paged([...verdicts.values()], reviewRow, table(["Pair or transfer", "Note", ""]))),
    html("button.more", { type: "button", onclick: () => confirm("Discard the verdicts that were made on this page?") && discard() }, "Discard this page's verdicts"),
  ];
}
