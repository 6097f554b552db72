//! Strings that another program or web page cannot guess.

/// 128 bits from the operating system, in hexadecimal.
pub(crate) fn fresh() -> String {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).expect("the operating system supplies random bytes");
    format!("{:032x}", u128::from_ne_bytes(bytes))
}
