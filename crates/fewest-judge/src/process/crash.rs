//! Why a process is gone, in a learner's terms.

use fewest_exercises::limits::FOLDER_BYTES;

pub const BAD_ADDRESS: &str =
    "segmentation fault: a bad index or pointer, or recursion that never ends";
pub const ABORT: &str =
    "aborted: an index out of range, a failed assertion, or recursion that never ends";
pub const ARITHMETIC: &str = "arithmetic fault: a division or remainder by zero";
pub const TRAP: &str = "stopped by a check: an index out of range, a division by zero, a bad shift, or a function that ends without a return";

pub fn out_of_room() -> String {
    format!(
        "stopped by confinement: it wrote more than the {} MiB that its folder may hold",
        FOLDER_BYTES >> 20
    )
}
