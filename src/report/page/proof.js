// Proofs, as `framelog why` prints them.

function proofStep(place) {
  const [says, note, rule, figures, premises] = data.proofs.steps[place];
  const { phrases } = data.proofs;
  return html(
    "li",
    {},
    html("span.says", {}, says),
    note !== null && html("span.source", {}, phrases[note]),
    rule !== null && html("span.rule", {}, `by ${phrases[rule]}`),
    figures.map(figure),
    premises.length > 0 && html("ul", {}, premises.map(proofStep)),
  );
}

const proof = (conclusions) => html("ul.proof", {}, conclusions.map(proofStep));
