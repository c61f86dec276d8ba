//! VerbNet and WordNet as the relations of `rules/lib/verbnet.dl` and `rules/lib/wordnet.dl`.

use std::path::Path;
use std::sync::OnceLock;

use anyhow::{Result, anyhow};
use framelog_datalog::table::Table;
use framelog_datalog::values::{Value, Values};

use super::{demo_lexicons, table};
use crate::cache::Cache;
use crate::corpus::ReleaseChoice;
use crate::resources::Lexicon;
use crate::verbnet::{Restriction, Slot, VerbNet};
use crate::wordnet::WordNet;

/// Each is fetched and read when one of its relations is first wanted.
pub struct Lexicons {
    cache: Cache,
    is_demo: bool,
    verbnet: OnceLock<Result<VerbNet>>,
    wordnet: OnceLock<Result<WordNet>>,
}

/// Where a supplied relation comes from, if not from FrameNet.
pub fn lexicon_of(relation: &str) -> Option<Lexicon> {
    match relation.split_once('_')?.0 {
        "verbnet" => Some(Lexicon::VerbNet),
        "wordnet" => Some(Lexicon::WordNet),
        _ => None,
    }
}

impl Lexicons {
    pub fn new(cache: &Cache) -> Self {
        Self {
            cache: cache.clone(),
            is_demo: false,
            verbnet: OnceLock::new(),
            wordnet: OnceLock::new(),
        }
    }

    /// The demo needs no network, so it has its own few verbs unless the user names a copy.
    pub fn for_release(release: &ReleaseChoice, cache: &Cache) -> Self {
        Self {
            is_demo: *release == ReleaseChoice::Demo,
            ..Self::new(cache)
        }
    }

    /// Changes whenever the lexicon's facts may.
    pub fn stamp(&self, lexicon: Lexicon) -> u128 {
        match self.is_built_in(lexicon) {
            true => u128::MAX,
            false => lexicon.stamp(),
        }
    }

    fn is_built_in(&self, lexicon: Lexicon) -> bool {
        self.is_demo && !lexicon.is_named()
    }

    pub fn verbnet(&self) -> Result<&VerbNet> {
        self.once(
            &self.verbnet,
            Lexicon::VerbNet,
            VerbNet::read,
            demo_lexicons::verbnet,
        )
    }

    pub fn wordnet(&self) -> Result<&WordNet> {
        self.once(
            &self.wordnet,
            Lexicon::WordNet,
            WordNet::read,
            demo_lexicons::wordnet,
        )
    }

    /// Call it before threads ask for the relation: a download needs the threads too.
    pub fn prepare(&self, relation: &str) -> Result<()> {
        match lexicon_of(relation) {
            Some(Lexicon::VerbNet) => self.verbnet().map(drop),
            Some(Lexicon::WordNet) => self.wordnet().map(drop),
            None => Ok(()),
        }
    }

    /// `None` if neither has such a relation.
    pub fn table(&self, relation: &str, values: &Values) -> Result<Option<Table>> {
        Ok(match lexicon_of(relation) {
            Some(Lexicon::VerbNet) => verbnet_table(relation, self.verbnet()?, values),
            Some(Lexicon::WordNet) => wordnet_table(relation, self.wordnet()?, values),
            None => None,
        })
    }

    fn once<'a, T>(
        &self,
        cell: &'a OnceLock<Result<T>>,
        lexicon: Lexicon,
        read: fn(&Path) -> Result<T>,
        built_in: fn() -> T,
    ) -> Result<&'a T> {
        let read = cell.get_or_init(|| match self.is_built_in(lexicon) {
            true => Ok(built_in()),
            false => read(&lexicon.path(&self.cache)?),
        });
        read.as_ref().map_err(|error| anyhow!("{error:#}"))
    }
}

fn verbnet_table(name: &str, verbnet: &VerbNet, values: &Values) -> Option<Table> {
    let symbol = |text: &str| values.symbol(text);
    let classes = (verbnet.classes.iter()).map(|class| (symbol(&class.name), class));
    let members = (classes.clone())
        .flat_map(|(name, class)| class.members.iter().map(move |member| (name, member)));
    let roles = (classes.clone())
        .flat_map(|(name, class)| class.roles.iter().map(move |role| (name, role)));
    let constructions = classes.clone().flat_map(|(name, class)| {
        let numbered = class.constructions.iter().zip(1..);
        numbered.map(move |(it, number)| (symbol(&format!("{}/{number}", class.name)), name, it))
    });
    let slots = constructions.clone().flat_map(|(id, _, construction)| {
        (construction.slots.iter()).map(move |slot| (id, slot.position as Value, slot))
    });
    let restriction = |[owner, part]: [Value; 2], it: &Restriction| {
        let sign = if it.is_required { "+" } else { "-" };
        [owner, part, symbol(sign), symbol(&it.feature)]
    };
    let of_members = |list: fn(&crate::verbnet::Member) -> &[String]| {
        table(members.clone().flat_map(|(class, member)| {
            (list(member).iter()).map(move |item| [class, symbol(&member.verb), symbol(item)])
        }))
    };
    let of_slots = |list: fn(&Slot) -> &[Restriction]| {
        table(slots.clone().flat_map(|(id, position, slot)| {
            (list(slot).iter()).map(move |it| restriction([id, position], it))
        }))
    };
    Some(match name {
        "verbnet_class" => table(classes.map(|(name, _)| [name])),
        "verbnet_subclass" => {
            table(classes.filter_map(|(name, class)| Some([name, symbol(class.parent.as_ref()?)])))
        }
        "verbnet_member" => table(members.map(|(class, member)| [class, symbol(&member.verb)])),
        "verbnet_sense" => of_members(|member| &member.senses),
        "verbnet_grouping" => of_members(|member| &member.groupings),
        "verbnet_frame" => of_members(|member| &member.frames),
        "verbnet_role" => table(roles.map(|(class, role)| [class, symbol(&role.name)])),
        "verbnet_selection" => table(roles.flat_map(|(class, role)| {
            (role.restrictions.iter()).map(move |it| restriction([class, symbol(&role.name)], it))
        })),
        "verbnet_construction" => {
            table(constructions.map(|(id, class, it)| [id, class, symbol(&it.description)]))
        }
        "verbnet_example" => table(constructions.map(|(id, _, it)| [id, symbol(&it.example)])),
        "verbnet_slot" => table(slots.map(|(id, position, slot)| {
            [id, position, symbol(&slot.category), symbol(&slot.value)]
        })),
        "verbnet_preposition" => table(slots.flat_map(|(id, position, slot)| {
            (slot.prepositions.iter()).map(move |word| [id, position, symbol(word)])
        })),
        "verbnet_preposition_kind" => of_slots(|slot| &slot.preposition_restrictions),
        "verbnet_syntax" => of_slots(|slot| &slot.restrictions),
        _ => return None,
    })
}

fn wordnet_table(name: &str, wordnet: &WordNet, values: &Values) -> Option<Table> {
    let symbol = |text: &str| values.symbol(text);
    let synset = |place: usize| symbol(&wordnet.synsets[place].name);
    let (senses, synsets) = (wordnet.senses.iter(), wordnet.synsets.iter());
    Some(match name {
        "wordnet_noun" => table(
            (senses.filter(|sense| !sense.is_verb))
                .map(|it| [symbol(&it.lemma), it.rank, synset(it.synset), it.count]),
        ),
        "wordnet_verb" => table(senses.filter(|sense| sense.is_verb).map(|it| {
            let (lemma, key) = (symbol(&it.lemma), symbol(&it.key));
            [lemma, it.rank, synset(it.synset), it.count, key]
        })),
        "wordnet_hypernym" => table(synsets.flat_map(|it| {
            (it.hypernyms.iter()).map(move |&parent| [symbol(&it.name), synset(parent)])
        })),
        "wordnet_field" => table(synsets.map(|it| [symbol(&it.name), symbol(&it.field)])),
        "wordnet_irregular" => table(
            (wordnet.irregular_verbs.iter()).map(|(form, lemma)| [symbol(form), symbol(lemma)]),
        ),
        _ => return None,
    })
}
