//! Loops that build a value one item at a time, beside themselves on a tenth of the items.

use crate::support::{PROGRAM, output, race, report};

/// Each has `$n` items to handle.
const LOOPS: [(&str, &str); 14] = [
    ("+= on a list", "let xs = []; for i in 1..$n { let xs += [$i] }; expect len($xs) == $n"),
    (
        "appending through a def",
        "def add xs x { return $xs + [$x] }; let xs = []; for i in 1..$n { let xs = (add $xs $i) }; expect $xs[-1] == $n",
    ),
    ("[$i] + $xs", "let xs = []; for i in 1..$n { let xs = [$i] + $xs }; expect $xs[0] == $n"),
    (
        "a list as a queue",
        "let xs = [$i for i in 1..$n]; while len($xs) > 1 { let xs = $xs[1..-1] }; expect $xs == [$n]",
    ),
    (
        "setting items",
        "let r = {xs: 1..$n}; for i in 1..$n - 1 { let r.xs[$i] = $r.xs[$i - 1] }; expect sum($r.xs) == $n",
    ),
    (
        "a record as a set",
        "let r = {}; for i in 1..$n { if text($i) not in $r { let r[text($i)] = true } }; expect len($r) == $n",
    ),
    (
        "a record through a def",
        "def put r k { let r[$k] = 1; return $r }; let r = {}; for i in 1..$n { let r = (put $r \"$i\") }; expect len($r) == $n",
    ),
    (
        "+= on a text, with len",
        "let t = ''; while len($t) < $n { let t += 'é' }; expect $t[-1] == 'é'",
    ),
    (
        "a text through a def",
        "def add t { return \"${t}é\" }; let t = ''; repeat $n { let t = (add $t) }; expect len($t) == $n",
    ),
    ("'é' + $t", "let t = ''; repeat $n { let t = 'é' + $t }; expect len($t) == $n"),
    (
        "$t[$i] on a text",
        "let t = replace(pad('', $n), ' ', 'é'); for i in 0..$n - 1 { expect $t[$i] == 'é' }",
    ),
    (
        "a text as a queue",
        "let t = replace(pad('', $n), ' ', 'é'); while len($t) > 1 { let t = $t[1..] }; expect $t == 'é'",
    ),
    (
        "unique of lists that begin alike",
        "let start = [0 for i in 1..70]; expect len(unique([$start + [$i] for i in 1..$n / 10])) == $n / 10",
    ),
    ("tally", "expect len(tally(1..$n)) == $n"),
];

pub fn run() {
    println!("  300,000 items:");
    for (work, script) in LOOPS {
        let run =
            |items: u32| drop(output(PROGRAM, &["-c", &format!("let n = {items}; {script}")]));
        let [whole, tenth] = race(3, [&mut || run(300_000), &mut || run(30_000)]);
        report(work, whole, "30,000", tenth);
    }

    let board = "seed 1; quiet load dictionary large
        let letters = split('aaeeeiiooulnrrssttdcmpg', '')
        quiet board [[(pick $letters).item for x in 1..30] for y in 1..30]
        let words = (solve).words[..4999]";
    let run = |guessing: &str| {
        drop(output(PROGRAM, &["-c", &format!("{board}; {guessing}; expect .count == 5000")]))
    };
    let [singly, at_once] = race(
        3,
        [&mut || run("for word in $words { quiet guess $word }"), &mut || {
            run("quiet guess $words")
        }],
    );
    report("5,000 guesses on 30x30, one at a time", singly, "one command", at_once);
}
