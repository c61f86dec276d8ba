//! Transitions cannot build crossing arcs. The model attaches such a word higher up, with the
//! label `own||head's`, and a search moves it down again.

use std::collections::VecDeque;

use super::Arc;

const SEPARATOR: &str = "||";

pub fn restore_crossing_arcs(arcs: &mut [Option<Arc>]) {
    if !arcs.iter().flatten().any(|arc| arc.label.contains('|')) {
        return;
    }
    let mut children = vec![Vec::new(); arcs.len()];
    for (word, arc) in arcs.iter().enumerate() {
        if let Some(arc) = arc {
            children[arc.head].push(word);
        }
    }
    for word in 0..arcs.len() {
        let Some(lifted) = arcs[word] else { continue };
        let Some((label, head_label)) = lifted.label.split_once(SEPARATOR) else {
            continue;
        };
        let mut queue: VecDeque<_> = children[lifted.head]
            .iter()
            .copied()
            .filter(|&child| child != word)
            .collect();
        let mut head = lifted.head;
        while let Some(candidate) = queue.pop_front() {
            if arcs[candidate].is_some_and(|arc| arc.label == head_label) {
                head = candidate;
                // spaCy's later searches do not find a moved word under either head.
                children[lifted.head].retain(|&child| child != word);
                break;
            }
            queue.extend(&children[candidate]);
        }
        arcs[word] = Some(Arc { head, label });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lifted_word_moves_to_the_nearest_head_with_its_label() {
        let arc = |head, label| Some(Arc { head, label });
        // "Where are you from", and a word whose head is nowhere.
        let mut arcs = [
            arc(1, "pobj||prep"),
            None,
            arc(1, "nsubj"),
            arc(1, "prep"),
            arc(1, "acl||dobj"),
        ];
        restore_crossing_arcs(&mut arcs);
        assert_eq!(
            arcs,
            [
                arc(3, "pobj"),
                None,
                arc(1, "nsubj"),
                arc(1, "prep"),
                arc(1, "acl")
            ]
        );
    }
}
