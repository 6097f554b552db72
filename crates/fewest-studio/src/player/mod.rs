//! The search as a scene for the player, and the player as one file.

use crate::PageMissing;

/// The player's script and stylesheet.
///
/// # Errors
///
/// Fails in a build without the page.
pub fn bundle() -> Result<(&'static str, &'static str), PageMissing> {
    crate::assets::standalone().ok_or(PageMissing)
}
