//! This is the `wordgames` program.

#[global_allocator]
static ALLOCATOR: wordgames::CountingAllocator = wordgames::CountingAllocator;

fn main() -> std::process::ExitCode {
    wordgames::main(std::env::args_os()).into()
}
