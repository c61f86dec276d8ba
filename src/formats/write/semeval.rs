//! SemEval-07 XML. Its scorer needs one tag a line, indented.

use std::fs::File;
use std::io::{self, Write};

use super::stream::put;
use super::xml::{self, Attribute, Escaped};
use super::{Job, Loss};
use crate::formats::Line;

const CLOSE_DOCUMENT: &str =
    "          </sentences>\n        </paragraph>\n      </paragraphs>\n    </document>\n";

pub fn write(job: &Job, part: &str, numbers: &[u32], file: &mut File) -> io::Result<()> {
    let sentences = job.dataset.by_sentence(numbers);
    let groups = sentences.groups();
    let mut head = Vec::new();
    put!(
        &mut head,
        xml::DECLARATION,
        "<corpus ID=\"1\"",
        Attribute("name", part),
        ">\n  <documents>\n"
    );
    file.write_all(&head)?;
    job.stream(file, groups.len(), |index, out| {
        let (group, document) = (groups[index], groups[index].document());
        if index == 0 || groups[index - 1].document() != document {
            let name = Attribute("description", document.unwrap_or("exemplars"));
            put!(
                out,
                "    <document ID=\"",
                index + 1,
                "\"",
                name,
                ">\n      <paragraphs>\n"
            );
            put!(
                out,
                "        <paragraph ID=\"",
                index + 1,
                "\" documentOrder=\"1\">\n          <sentences>\n"
            );
        }
        let lines = job.dataset.lines(group);
        job.losses
            .add(Loss::ControlCharacter, xml::forbidden(lines[0].text));
        put!(
            out,
            "            <sentence",
            Attribute("ID", lines[0].sentence),
            ">\n"
        );
        put!(
            out,
            "              <text>",
            Escaped(lines[0].text),
            "</text>\n              <annotationSets>\n"
        );
        for (earlier, (line, number)) in lines.iter().zip(group.numbers()).enumerate() {
            let is_shared = lines[..earlier]
                .iter()
                .any(|other| other.target == line.target);
            job.losses.add(Loss::SharedTarget, is_shared);
            job.losses.add(Loss::BorrowedTarget, line.is_borrowed());
            put_set(out, line, number + 1);
        }
        put!(
            out,
            "              </annotationSets>\n            </sentence>\n"
        );
        if groups
            .get(index + 1)
            .is_none_or(|next| next.document() != document)
        {
            put!(out, CLOSE_DOCUMENT);
        }
        lines.len()
    })?;
    file.write_all(b"  </documents>\n</corpus>\n")
}

fn put_set(out: &mut Vec<u8>, line: &Line, id: u32) {
    const LAYER: &str = "                    <layer";
    const OPEN: &str = ">\n                      <labels>\n";
    const LABEL: &str = "                        <label";
    const CLOSE: &str = "                      </labels>\n                    </layer>\n";
    put!(
        out,
        "                <annotationSet",
        Attribute("ID", id),
        Attribute("frameName", line.frame),
        Attribute("luName", line.lu),
        Attribute("status", line.status),
        Attribute("lineID", line.id.as_str()),
    );
    xml::put_origin(out, line);
    put!(
        out,
        ">\n                  <layers>\n",
        LAYER,
        " name=\"Target\" rank=\"1\"",
        OPEN
    );
    for span in line.target_spans() {
        put!(out, LABEL, " name=\"Target\"", span, "/>\n");
    }
    put!(out, CLOSE);
    for (labels, rank) in xml::ranks(line).into_iter().zip(1u32..) {
        put!(out, LAYER, " name=\"FE\"", Attribute("rank", rank), OPEN);
        for (name, filling) in labels {
            put!(out, LABEL, Attribute("name", name), filling, "/>\n");
        }
        put!(out, CLOSE);
    }
    put!(
        out,
        "                  </layers>\n                </annotationSet>\n"
    );
}
