mod mirror;

use std::fs::{self, File};
use std::io::read_to_string;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::Result;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tempfile::TempDir;

use super::catalogue::{ENGLISH_MODEL, FRAMENET_1_5, FRAMENET_1_7, Form, Resource};
use super::{Store, WAYS_TO_THE_MODEL, explain, local, ways_to_framenet};
use crate::cache::Cache;
use mirror::{Fault, Mirror};

struct Setup {
    cache: TempDir,
    mirror: Mirror,
}

impl Setup {
    fn new(faults: &[(&'static str, Fault)]) -> Self {
        let (cache, mirror) = (TempDir::new().unwrap(), Mirror::start());
        mirror.set_faults(faults);
        Self { cache, mirror }
    }

    /// Obtains `wanted`, and checks that what comes back is sound.
    fn get(&self, wanted: Resource) -> Result<PathBuf> {
        let catalogue = &self.mirror.catalogue;
        let resource = catalogue.iter().find(|it| it.name == wanted.name).unwrap();
        let store = Store::new(&Cache::at(self.cache.path()), catalogue);
        let path = store.obtain(resource, || Ok(self.mirror.network()))?;
        let data = match resource.form {
            Form::Folder => fs::read_to_string(path.join("part/data")),
            Form::Zip => {
                let mut zip = zip::ZipArchive::new(File::open(&path).unwrap()).unwrap();
                read_to_string(zip.by_name(&format!("{}/part/data", wanted.name)).unwrap())
            }
        };
        assert_eq!(data.unwrap(), wanted.name);
        Ok(path)
    }

    fn stored(&self) -> Vec<String> {
        listing(&self.cache.path().join("resources"))
    }
}

fn listing(folder: &Path) -> Vec<String> {
    let name = |entry: fs::DirEntry| entry.file_name().into_string().unwrap();
    let mut names: Vec<_> = folder.read_dir().unwrap().flatten().map(name).collect();
    names.sort();
    names
}

#[test]
fn the_maker_is_asked_first_and_once_even_by_runs_at_once() {
    let setup = Setup::new(&[]);
    for resource in [FRAMENET_1_7, ENGLISH_MODEL] {
        std::thread::scope(|scope| {
            for _ in 0..3 {
                scope.spawn(|| setup.get(resource).unwrap());
            }
        });
        setup.get(resource).unwrap();
        assert_eq!(setup.mirror.requests(), "maker");
    }
    assert_eq!(
        setup.stored(),
        [".lock", ENGLISH_MODEL.name, "framenet_v17"]
    );
}

#[test]
fn conda_forge_stands_in_for_a_failing_maker() {
    for fault in [Fault::Missing, Fault::Altered, Fault::BreaksOff] {
        let setup = Setup::new(&[("maker", fault)]);
        let model = setup.get(ENGLISH_MODEL).unwrap();
        assert_eq!(setup.mirror.requests(), "maker, conda");
        assert_eq!(listing(&model), ["meta.json", "part"]);
        assert_eq!(setup.stored(), [".lock", ENGLISH_MODEL.name]);
    }
}

#[test]
fn one_conda_package_serves_both_releases() {
    let setup = Setup::new(&[("maker", Fault::Missing)]);
    for resource in [FRAMENET_1_7, FRAMENET_1_5] {
        let zip = File::open(setup.get(resource).unwrap()).unwrap();
        assert_eq!(zip::ZipArchive::new(zip).unwrap().len(), 2);
    }
    assert_eq!(setup.mirror.requests(), "maker, conda");
}

#[test]
fn a_broken_download_is_resumed_or_else_repeated() {
    let cases: [(&[_], _, _); 3] = [
        (&[], false, "maker (rest)"),
        (&[("maker", Fault::IgnoresRanges)], false, "maker (rest)"),
        (&[], true, "maker (rest), maker"),
    ];
    for (faults, spoil_the_part, requests) in cases {
        let setup = Setup::new(&[("maker", Fault::BreaksOff), ("conda", Fault::Missing)]);
        assert!(setup.get(FRAMENET_1_7).is_err());
        assert_eq!(setup.mirror.requests(), "maker, conda");
        assert_eq!(setup.stored(), [".lock", "framenet_v17.zip.part"]);
        if spoil_the_part {
            fs::write(
                setup.cache.path().join("resources/framenet_v17.zip.part"),
                "?",
            )
            .unwrap();
        }
        setup.mirror.set_faults(faults);
        setup.get(FRAMENET_1_7).unwrap();
        assert_eq!(setup.mirror.requests(), requests);
    }
}

#[test]
fn a_cache_with_new_times_is_not_downloaded_again() {
    let setup = Setup::new(&[]);
    let zip = File::options()
        .write(true)
        .open(setup.get(FRAMENET_1_7).unwrap());
    zip.unwrap().set_modified(SystemTime::UNIX_EPOCH).unwrap();
    setup.get(FRAMENET_1_7).unwrap();
    assert_eq!(setup.mirror.requests(), "maker");
}

#[test]
fn failure_names_each_cause_and_the_ways_out() {
    let setup = Setup::new(&[("maker", Fault::Missing), ("conda", Fault::Missing)]);
    let message =
        |resource, ways_out: &str| explain(&resource, &setup.get(resource).unwrap_err(), ways_out);
    let framenet = message(FRAMENET_1_7, &ways_to_framenet(FRAMENET_1_7.name));
    let model = message(ENGLISH_MODEL, WAYS_TO_THE_MODEL);
    insta::with_settings!({
        snapshot_path => Path::new(env!("CARGO_MANIFEST_DIR")).join("snapshots"),
        prepend_module_to_snapshot => false,
        omit_expression => true,
    }, {
        insta::assert_snapshot!("resources_unavailable", format!("{framenet}\n\n{model}"));
    });
    assert_eq!(setup.stored(), [".lock"]);
}

#[test]
fn the_users_copies_are_found_in_any_usual_shape() {
    let home = TempDir::new().unwrap();
    let path = |name: &str| home.path().join(name);
    for folder in ["a/corpora/fn", "b/corpora/other/lu", "package/model-1"] {
        fs::create_dir_all(path(folder)).unwrap();
    }
    for file in [
        "b/corpora/fn.zip",
        "package/meta.json",
        "package/model-1/meta.json",
    ] {
        fs::write(path(file), "").unwrap();
    }
    let corpus = |name| local::corpus_in([path("a"), path("b")], name);
    assert_eq!(corpus("fn"), Some(path("b/corpora/fn.zip")));
    assert_eq!(corpus("other"), Some(path("b/corpora/other")));
    assert_eq!(corpus("absent"), None);

    let model = |folder| local::model_in(path(folder), "model-1");
    assert_eq!(model("package").unwrap(), path("package/model-1"));
    assert_eq!(model("package/model-1").unwrap(), path("package/model-1"));
    assert!(model("a").unwrap_err().to_string().contains("no meta.json"));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 16,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_damage_to_the_cache_is_mended(
        (resource, victim) in prop::sample::select(vec![
            (FRAMENET_1_7, "framenet_v17.zip"),
            (FRAMENET_1_7, "receipt.json"),
            (ENGLISH_MODEL, "en_core_web_sm-3.8.0/part/data"),
        ]),
        damage in 0..3,
        place: prop::sample::Index,
    ) {
        let setup = Setup::new(&[]);
        let victim = setup.get(resource).unwrap().with_file_name(victim);
        let mut bytes = fs::read(&victim).unwrap();
        let place = place.index(bytes.len());
        match damage {
            0 => bytes.truncate(place),
            _ => bytes[place] ^= 0x80,
        }
        fs::write(&victim, bytes).unwrap();
        // The clock may not have ticked since the download.
        let file = File::options().write(true).open(&victim);
        file.unwrap().set_modified(SystemTime::UNIX_EPOCH).unwrap();
        if damage == 2 {
            fs::remove_file(victim).unwrap();
        }
        setup.get(resource).unwrap();
        prop_assert_eq!(setup.mirror.requests(), "maker, maker");
        prop_assert_eq!(setup.stored(), [".lock", resource.name]);
    }
}
