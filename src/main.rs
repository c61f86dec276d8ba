fn main() -> std::process::ExitCode {
    framelog::cli::main()
}
