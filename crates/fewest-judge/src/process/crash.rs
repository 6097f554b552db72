//! Why a process is gone, in a learner's terms.

use std::process::ExitStatus;

pub const BAD_ADDRESS: &str =
    "segmentation fault: a bad index or pointer, or recursion that never ends";
pub const ABORT: &str =
    "aborted: an index out of range, a failed assertion, or recursion that never ends";
pub const ARITHMETIC: &str = "arithmetic fault: a division or remainder by zero";
pub const TRAP: &str = "stopped by a check: an index out of range, a division by zero, a bad shift, or a function that ends without a return";

pub fn describe_exit(status: ExitStatus) -> String {
    match super::os::fault(status) {
        Some(cause) => cause.to_owned(),
        None => format!("the program ended before it returned an answer ({status})"),
    }
}
