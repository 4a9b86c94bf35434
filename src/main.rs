//! This is the `wordgames` program.

#[global_allocator]
static ALLOCATOR: wordgames::CountingAllocator = wordgames::CountingAllocator;

fn main() -> std::process::ExitCode {
    // The shells of Windows leave a pattern such as `*.wg` to the program.
    wordgames::main(wild::args_os()).into()
}
