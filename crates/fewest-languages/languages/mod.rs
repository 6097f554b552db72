//! The languages. Each is one folder here, and one line in each of these lists. `gcc` and
//! `sanitizer` are what some of them share.

mod c;
mod cpp;
mod csharp;
mod gcc;
mod go;
mod java;
mod javascript;
mod python;
mod rust;
mod sanitizer;
mod typescript;

use crate::{dialect::Dialect, grammar::Grammar, toolchain::Toolchain};

#[rustfmt::skip]
pub static ALL: &[(&Dialect, &Toolchain, &Grammar)] = &[
    (&python::DIALECT, &python::toolchain::TOOLCHAIN, &python::grammar::GRAMMAR),
    (&java::DIALECT, &java::toolchain::TOOLCHAIN, &java::grammar::GRAMMAR),
    (&javascript::DIALECT, &javascript::toolchain::TOOLCHAIN, &javascript::grammar::GRAMMAR),
    (&cpp::DIALECT, &cpp::toolchain::TOOLCHAIN, &cpp::grammar::GRAMMAR),
    (&rust::DIALECT, &rust::toolchain::TOOLCHAIN, &rust::grammar::GRAMMAR),
    (&typescript::DIALECT, &typescript::toolchain::TOOLCHAIN, &typescript::grammar::GRAMMAR),
    (&go::DIALECT, &go::toolchain::TOOLCHAIN, &go::grammar::GRAMMAR),
    (&c::DIALECT, &c::toolchain::TOOLCHAIN, &c::grammar::GRAMMAR),
    (&csharp::DIALECT, &csharp::toolchain::TOOLCHAIN, &csharp::grammar::GRAMMAR),
];
