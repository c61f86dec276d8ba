//! What can be downloaded, and from where.

/// A corpus or a model.
#[derive(Clone, Copy, Debug)]
pub struct Resource {
    /// Its name in the cache, which for a corpus is also NLTK's.
    pub name: &'static str,
    pub title: &'static str,
    pub licence: &'static str,
    pub form: Form,
    /// Subfolders that are not worth unpacking.
    pub unused: &'static [&'static str],
    /// Tried in order.
    pub sources: [Source; 2],
}

/// How a resource lies in the cache.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Folder,
    /// As NLTK ships it. FrameNet's 15,000 files take an eighth of the room and one `stat` to check.
    Zip,
}

#[derive(Clone, Copy, Debug)]
pub struct Source {
    pub archive: Archive,
    /// The folder of the archive that holds the resource, under its name.
    pub parent: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Archive {
    pub place: Place,
    /// The extension gives the format: `.tar.bz2`, `.conda`, or else zip.
    pub file: &'static str,
    pub bytes: u64,
    pub sha256: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// The address of a folder.
    Maker(&'static str),
    /// A platform's folder in the channel.
    CondaForge(&'static str),
}

/// An archive that holds several of these is downloaded once, for all of them.
pub const ALL: &[Resource] = &[FRAMENET_1_7, FRAMENET_1_5, VERBNET, WORDNET, ENGLISH_MODEL];

pub const FRAMENET_1_7: Resource = nltk_corpus(
    "FrameNet 1.7",
    "CC BY 3.0",
    "framenet_v17.zip",
    99_207_152,
    "22f6aad6fb799ba4dbed0440714e1118442ad7d7345351de37428581284f471c",
);

pub const FRAMENET_1_5: Resource = nltk_corpus(
    "FrameNet 1.5",
    "non-commercial use only",
    "framenet_v15.zip",
    69_337_891,
    "ea723e8575f1d7eeb0b39e7cd14a4d608f24adec4496800bfea3bdff82ffdcc8",
);

pub const VERBNET: Resource = nltk_corpus(
    "VerbNet 3.3",
    "the University of Colorado's, permissive",
    "verbnet3.zip",
    482_025,
    "fa0136a7699c52f0bd532dc5adc0914745aa4369a52ae1465cb11841060ec1de",
);

pub const WORDNET: Resource = nltk_corpus(
    "WordNet 3.0",
    "Princeton's, permissive",
    "wordnet.zip",
    10_775_600,
    "cbda5ea6eef7f36a97a43d4a75f85e07fccbb4f23657d27b4ccbc93e2646ab59",
);

pub const ENGLISH_MODEL: Resource = Resource {
    name: "en_core_web_sm-3.8.0",
    title: "spaCy's en_core_web_sm 3.8.0",
    licence: "MIT",
    form: Form::Folder,
    unused: &["ner"],
    sources: [
        Source {
            archive: Archive {
                place: Place::Maker(
                    "https://github.com/explosion/spacy-models/releases/download/en_core_web_sm-3.8.0",
                ),
                file: "en_core_web_sm-3.8.0-py3-none-any.whl",
                bytes: 12_806_118,
                sha256: "1932429db727d4bff3deed6b34cfc05df17794f4a52eeb26cf8928f7c1a0fb85",
            },
            parent: "en_core_web_sm",
        },
        Source {
            archive: Archive {
                place: Place::CondaForge("noarch"),
                file: "spacy-model-en_core_web_sm-3.8.0-pyhd8ed1ab_0.conda",
                bytes: 12_733_133,
                sha256: "27649bd0e680285e186c71d8e3e7ac393a6ead2b857b5fb45e391579280e4121",
            },
            parent: "site-packages/en_core_web_sm",
        },
    ],
};

const NLTK_CORPORA: Place =
    Place::Maker("https://raw.githubusercontent.com/nltk/nltk_data/gh-pages/packages/corpora");

/// Data only, so the package for one platform serves all.
const NLTK_ON_CONDA_FORGE: Source = Source {
    archive: Archive {
        place: Place::CondaForge("linux-64"),
        file: "nltk_data-2022.05.27-ha770c72_0.tar.bz2",
        bytes: 495_905_255,
        sha256: "d29646b53ef23631c7ce77058ef4523531b31b307e960c5225a4af2c0690ef3e",
    },
    parent: "lib/nltk_data/corpora",
};

const fn nltk_corpus(
    title: &'static str,
    licence: &'static str,
    file: &'static str,
    bytes: u64,
    sha256: &'static str,
) -> Resource {
    let archive = Archive {
        place: NLTK_CORPORA,
        file,
        bytes,
        sha256,
    };
    Resource {
        name: file.split_at(file.len() - ".zip".len()).0,
        title,
        licence,
        form: Form::Zip,
        unused: &["docs", "miscXML"],
        sources: [
            Source {
                archive,
                parent: "",
            },
            NLTK_ON_CONDA_FORGE,
        ],
    }
}
