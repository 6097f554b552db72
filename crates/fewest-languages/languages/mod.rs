//! The languages. Each is one folder here, and one line in each of these lists. `gcc`, `gdb` and
//! `sanitizer` are what some of them share.

mod c;
mod cpp;
mod csharp;
mod gcc;
pub mod gdb;
mod go;
mod java;
mod javascript;
mod python;
mod rust;
mod sanitizer;
mod typescript;

use crate::{dialect::Dialect, grammar::Grammar, toolchain::Toolchain};

#[rustfmt::skip]
pub static ALL: &[(&Dialect, &Toolchain, Option<&Grammar>)] = &[
    (&python::DIALECT, &python::toolchain::TOOLCHAIN, Some(&python::grammar::GRAMMAR)),
    (&java::DIALECT, &java::toolchain::TOOLCHAIN, Some(&java::grammar::GRAMMAR)),
    (&javascript::DIALECT, &javascript::toolchain::TOOLCHAIN, Some(&javascript::grammar::GRAMMAR)),
    (&cpp::DIALECT, &cpp::toolchain::TOOLCHAIN, Some(&cpp::grammar::GRAMMAR)),
    (&rust::DIALECT, &rust::toolchain::TOOLCHAIN, Some(&rust::grammar::GRAMMAR)),
    (&typescript::DIALECT, &typescript::toolchain::TOOLCHAIN, Some(&typescript::grammar::GRAMMAR)),
    (&go::DIALECT, &go::toolchain::TOOLCHAIN, None),
    (&c::DIALECT, &c::toolchain::TOOLCHAIN, Some(&c::grammar::GRAMMAR)),
    (&csharp::DIALECT, &csharp::toolchain::TOOLCHAIN, None),
];
