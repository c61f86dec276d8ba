//! Joins the template, the styles, the scripts and the data.

use xxhash_rust::xxh3::xxh3_64;

use super::Report;

/// A checksum of the rest of the page follows it.
pub(super) const OPENING: &str = "<!doctype html>\n<!-- framelog report ";
const CLOSING: &str = " -->\n";

/// They share one scope, and `main.js` starts the page.
const SCRIPT: &str = concat!(
    include_str!("page/data.js"),
    include_str!("page/dom.js"),
    include_str!("page/sentence.js"),
    include_str!("page/proof.js"),
    include_str!("page/plots.js"),
    include_str!("page/verdicts.js"),
    include_str!("page/overview.js"),
    include_str!("page/graph.js"),
    include_str!("page/mappings.js"),
    include_str!("page/transfers.js"),
    include_str!("page/changes.js"),
    include_str!("page/valence.js"),
    include_str!("page/review.js"),
    include_str!("page/main.js"),
);

pub(super) fn page(report: &Report) -> String {
    let data = serde_json::to_string(report).expect("every key is a string");
    // Without a `<`, no text can end the element. The data go in last, so no text is a placeholder.
    let body = include_str!("page/page.html")
        .replacen("{{style}}", include_str!("page/style.css"), 1)
        .replacen("{{script}}", SCRIPT, 1)
        .replacen("{{data}}", &data.replace('<', "\\u003c"), 1);
    format!("{OPENING}{}{CLOSING}{body}", checksum(&body))
}

pub(super) fn is_unchanged(page: &str) -> bool {
    let parts = (page.strip_prefix(OPENING)).and_then(|rest| rest.split_once(CLOSING));
    parts.is_some_and(|(recorded, body)| recorded == checksum(body))
}

fn checksum(body: &str) -> String {
    format!("{:016x}", xxh3_64(body.as_bytes()))
}
