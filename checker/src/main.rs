fn main() -> std::process::ExitCode {
    bytelab::cli::main()
}
