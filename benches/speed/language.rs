//! The interpreter beside CPython, and beside itself on a tenth of the work.

use crate::support::{PROGRAM, output, race, report, scratch_file};

pub fn run() {
    let python = output("python3", &["-c", "import sys; print(sys.executable, end='')"]);
    let [ours, theirs] = race(
        3,
        [
            &mut || {
                assert_eq!(
                    output(PROGRAM, &["-c", "for n in 1..10000000 { }; print $n"]),
                    "10000000\n"
                )
            },
            &mut || {
                assert_eq!(
                    output(&python, &["-c", "for n in range(1, 10000001): pass\nprint(n)"]),
                    "10000000\n"
                )
            },
        ],
    );
    report("an empty loop of 10 million steps", ours, "CPython", theirs);

    let long = |lines: usize| {
        let body: String = (0..lines / 2)
            .map(|n| format!("let v{n} = {n} + 1\nlet all = $all + [$v{n}]\n"))
            .collect();
        format!("let all = []\n{body}expect len($all) == {}", lines / 2)
    };
    let failing =
        |times: usize| format!("repeat {times} {{ quiet shake; expect error {{ puzzle ABC }} }}");
    for (work, scripts) in [
        ("a script of 200,000 lines", [long(200_000), long(20_000)]),
        ("100,000 shakes and failed commands", [failing(100_000), failing(10_000)]),
    ] {
        let [whole, tenth] = scripts.map(scratch_file);
        let run = |script: &tempfile::NamedTempFile| {
            drop(output(PROGRAM, &[script.path().to_str().unwrap()]))
        };
        let [whole, tenth] = race(3, [&mut || run(&whole), &mut || run(&tenth)]);
        report(work, whole, "a tenth of it", tenth);
    }
}
