fn main() -> std::process::ExitCode {
    nochance::internal::cli::run()
}
