def double n { return 2 * $n }
let library_folder = $here
source next-door.inc
