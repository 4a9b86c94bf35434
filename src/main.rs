//! The `wordgames` program.

fn main() -> std::process::ExitCode {
    wordgames::main(std::env::args_os()).into()
}
