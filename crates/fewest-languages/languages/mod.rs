//! The languages. Each is one folder here, and one line in each of these lists. `c_family`,
//! `gcc` and `sanitizer` are what some of them share.

mod c;
mod c_family;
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

use crate::{
    dialect::Dialect, grammar::Grammar, instrument::steps::Stepping, toolchain::Toolchain,
};

#[rustfmt::skip]
pub static ALL: &[(&Dialect, &Toolchain, &Grammar, Option<&Stepping>)] = &[
    (&python::DIALECT, &python::toolchain::TOOLCHAIN, &python::grammar::GRAMMAR, None),
    (&java::DIALECT, &java::toolchain::TOOLCHAIN, &java::grammar::GRAMMAR, Some(&java::stepping::STEPPING)),
    (&javascript::DIALECT, &javascript::toolchain::TOOLCHAIN, &javascript::grammar::GRAMMAR, Some(&javascript::stepping::STEPPING)),
    (&cpp::DIALECT, &cpp::toolchain::TOOLCHAIN, &cpp::grammar::GRAMMAR, Some(&cpp::stepping::STEPPING)),
    (&rust::DIALECT, &rust::toolchain::TOOLCHAIN, &rust::grammar::GRAMMAR, Some(&rust::stepping::STEPPING)),
    (&typescript::DIALECT, &typescript::toolchain::TOOLCHAIN, &typescript::grammar::GRAMMAR, Some(&javascript::stepping::STEPPING)),
    (&go::DIALECT, &go::toolchain::TOOLCHAIN, &go::grammar::GRAMMAR, Some(&go::stepping::STEPPING)),
    (&c::DIALECT, &c::toolchain::TOOLCHAIN, &c::grammar::GRAMMAR, Some(&c::stepping::STEPPING)),
    (&csharp::DIALECT, &csharp::toolchain::TOOLCHAIN, &csharp::grammar::GRAMMAR, Some(&csharp::stepping::STEPPING)),
];
