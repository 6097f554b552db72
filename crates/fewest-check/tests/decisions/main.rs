//! What the judge decides, with a stand-in for the machine. No toolchain is needed, and no test
//! waits: the stand-in's clock moves only by what its calls are said to take.

mod counts;
mod fake;
mod growing;
mod inspection;
mod scores;
mod search;
mod verdicts;
mod wording;
