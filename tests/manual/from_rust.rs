//! The manual's Rust, compiled and run.

use framelog::cache::Cache;
use framelog::corpus::ReleaseChoice;
use framelog::fixpoint::Evaluation;
use framelog::label::{Format, Input, Labeller, Reader, Writer};
use framelog::rule_set::RuleSet;

use crate::page;

#[test]
#[ignore = "needs the real release, model and lexicons"]
#[rustfmt::skip]
fn the_labeller_runs() -> anyhow::Result<()> {
    let (file, cache) = ("Ann sold a lamp.".as_bytes(), Cache::for_user()?);
    let labeller = Labeller::new(RuleSet::load("label")?, ReleaseChoice::V1_7, Evaluation::default(), &cache)?;
    let mut reader = Reader::new(file, "news.txt", Input::Text, &cache);
    let mut writer = Writer::new(std::io::stdout(), Format::Turtle, "urn:example:")?;
    while let batches = reader.next_batches()? && !batches.is_empty() {
        writer.write(&labeller.label(batches)?)?;
    }
    writer.finish()?;
    Ok(())
}

#[test]
fn this_file_has_every_block_of_rust() {
    let squeezed = |code: &str| String::from_iter(code.split_whitespace());
    let examples = page::all().into_iter().flat_map(|page| page.examples);
    let blocks = Vec::from_iter(examples.filter(|it| it.info == "rust"));
    assert!(!blocks.is_empty());
    for block in blocks {
        let is_here = squeezed(include_str!("from_rust.rs")).contains(&squeezed(&block.body));
        assert!(is_here, "{}", block.body);
    }
}
