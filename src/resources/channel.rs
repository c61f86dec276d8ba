//! The address of conda-forge, or of the mirror that the user has given conda.

use std::path::PathBuf;
use std::{env, fs};

use yaml_rust2::YamlLoader;

use super::local::setting;

const CHANNEL: &str = "conda-forge";

pub fn conda_forge() -> String {
    let in_home = [
        ".condarc",
        ".conda/.condarc",
        ".config/conda/.condarc",
        ".mambarc",
    ]
    .map(|name| env::home_dir().map(|home| home.join(name)));
    let files = (setting("CONDARC").map(PathBuf::from).into_iter())
        .chain(in_home.into_iter().flatten())
        .chain(["/etc/conda/.condarc".into()]);
    let alias = ["CONDA_CHANNEL_ALIAS", "MAMBA_CHANNEL_ALIAS"]
        .into_iter()
        .find_map(|name| setting(name)?.into_string().ok())
        .or_else(|| {
            files
                .filter_map(|file| fs::read_to_string(file).ok())
                .find_map(|condarc| alias_in(&condarc))
        });
    let alias = alias.as_deref().unwrap_or(framelog_conda_alias::DEFAULT);
    format!("{}/{CHANNEL}", alias.trim_end_matches('/'))
}

fn alias_in(condarc: &str) -> Option<String> {
    let settings = YamlLoader::load_from_str(condarc).ok()?.pop()?;
    let custom = settings["custom_channels"][CHANNEL].as_str();
    Some(custom.or(settings["channel_alias"].as_str())?.to_owned())
}

#[cfg(test)]
mod tests {
    use super::alias_in;

    #[test]
    fn a_mirror_of_this_channel_beats_the_general_alias() {
        let general = "channel_alias: 'https://all.example' # ours\n";
        let both = format!("{general}custom_channels:\n  conda-forge: https://one.example\n");
        assert_eq!(alias_in(general).unwrap(), "https://all.example");
        assert_eq!(alias_in(&both).unwrap(), "https://one.example");
        assert_eq!(alias_in("channels: [defaults]"), None);
    }
}
