//! The local practice site.
