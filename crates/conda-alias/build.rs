fn main() {
    let config = rattler_conda_types::ChannelConfig::default_with_root_dir(".".into());
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rustc-env=DEFAULT_ALIAS={}", config.channel_alias);
}
