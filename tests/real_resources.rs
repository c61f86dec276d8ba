//! The real release and model, from the user's copies or by download.

use std::time::{Duration, Instant};

use framelog::cache::Cache;
use framelog::resources::{Version, english_model, framenet};

#[test]
#[ignore = "needs the real release and model"]
fn the_release_and_the_model_are_found_and_then_found_at_once() {
    let cache = Cache::for_user().unwrap();
    let find = || {
        let release = framenet(Version::V1_7, &cache).unwrap();
        (release, english_model(&cache).unwrap())
    };
    let (release, model) = find();

    let has_relations = match std::fs::File::open(&release) {
        Ok(file) if release.is_file() => {
            let zip = zip::ZipArchive::new(std::io::BufReader::new(file)).unwrap();
            zip.index_for_name("framenet_v17/frRelation.xml").is_some()
        }
        _ => release.join("frRelation.xml").is_file(),
    };
    assert!(has_relations, "{}", release.display());
    let meta = std::fs::read(model.join("meta.json")).unwrap();
    let meta: serde_json::Value = serde_json::from_slice(&meta).unwrap();
    assert_eq!(meta["name"], "core_web_sm");
    assert!(model.join("parser/model").is_file());

    let time_a_lookup = |_| {
        let start = Instant::now();
        assert_eq!(find(), (release.clone(), model.clone()));
        start.elapsed()
    };
    let warm = (0..10).map(time_a_lookup).min().unwrap();
    println!("warm lookup of both: {warm:?}");
    assert!(warm < Duration::from_millis(50), "{warm:?}");
}
