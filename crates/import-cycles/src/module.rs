//! Reads a crate's modules: what each defines, imports and mentions.

use std::{collections::BTreeMap, error::Error, fs, path::Path};

use proc_macro2::{TokenStream, TokenTree};
use quote::ToTokens;
use syn::{
    Attribute, ImplItem, Item, LitStr, Meta, Token, UseTree,
    parse::{ParseStream, Parser},
    punctuated::Punctuated,
    visit::{self, Visit},
};

/// The segments of a path. A module's own name is empty for the crate root.
pub type Name = Vec<String>;
pub type Modules = BTreeMap<Name, Module>;
type Outcome<T> = Result<T, Box<dyn Error>>;

#[derive(Default)]
pub struct Module {
    pub defined: Vec<String>,
    /// Each name that a `use` brings in, or `*`, and the path that it comes by.
    pub imports: Vec<(String, Name)>,
    /// Every path that is written here, imports included.
    pub paths: Vec<Name>,
}

pub fn read(root: &Path) -> Outcome<Modules> {
    let mut modules = Modules::new();
    read_file(&mut modules, &[], root, &root.with_file_name(""))?;
    Ok(modules)
}

/// The files of the module's children are in `folder`.
fn read_file(modules: &mut Modules, name: &[String], file: &Path, folder: &Path) -> Outcome<()> {
    let blame = |cause: &dyn Error| format!("{}: {cause}", file.display());
    let text = fs::read_to_string(file).map_err(|error| blame(&error))?;
    let items = syn::parse_file(&text).map_err(|error| blame(&error))?.items;
    read_items(modules, name, &items, folder, &file.with_file_name(""))
}

/// A `#[path]` starts from `beside`.
fn read_items(
    modules: &mut Modules,
    name: &[String],
    items: &[Item],
    folder: &Path,
    beside: &Path,
) -> Outcome<()> {
    modules.entry(name.to_vec()).or_default();
    for item in items.iter().filter(|item| !is_for_tests(item)) {
        let Item::Mod(child) = item else {
            modules.entry(name.to_vec()).or_default().visit_item(item);
            continue;
        };
        let own = folder.join(child.ident.to_string());
        let name = [name, &[child.ident.to_string()]].concat();
        let metas = child.attrs.iter().map(|attribute| &attribute.meta);
        let stated: Vec<_> = metas.flat_map(stated_paths).collect();
        if let Some((_, items)) = &child.content {
            read_items(modules, &name, items, &own, &own)?;
        } else if !stated.is_empty() {
            for file in stated.iter().map(|path| beside.join(path.value())) {
                read_file(modules, &name, &file, &file.with_file_name(""))?;
            }
        } else if own.join("mod.rs").exists() {
            read_file(modules, &name, &own.join("mod.rs"), &own)?;
        } else {
            read_file(modules, &name, &own.with_extension("rs"), &own)?;
        }
    }
    Ok(())
}

/// With `cfg_attr` a module may have a file for each system, and all of them count.
fn stated_paths(meta: &Meta) -> Vec<LitStr> {
    match meta {
        Meta::NameValue(pair) if pair.path.is_ident("path") => {
            Vec::from_iter(syn::parse2(pair.value.to_token_stream()))
        }
        Meta::List(list) if list.path.is_ident("cfg_attr") => {
            let inner = list.parse_args_with(Punctuated::<Meta, Token![,]>::parse_terminated);
            inner.iter().flatten().flat_map(stated_paths).collect()
        }
        _ => Vec::new(),
    }
}

fn is_for_tests(item: &impl ToTokens) -> bool {
    let attributes = |input: ParseStream| {
        let attributes = input.call(Attribute::parse_outer);
        input.parse::<TokenStream>().and(attributes)
    };
    let attributes = attributes.parse2(item.to_token_stream());
    attributes.into_iter().flatten().any(|attribute| {
        let condition = match &attribute.meta {
            Meta::List(list) if list.path.is_ident("cfg") => list.tokens.to_string(),
            other => return other.path().is_ident("test"),
        };
        condition == "test" || condition.replace(' ', "").starts_with("all(test,")
    })
}

impl Module {
    fn import(&mut self, prefix: &[String], tree: &UseTree) {
        let longer = |segment: &syn::Ident| [prefix, &[segment.to_string()]].concat();
        let (name, path) = match tree {
            UseTree::Path(path) => return self.import(&longer(&path.ident), &path.tree),
            UseTree::Group(group) => {
                return (group.items.iter()).for_each(|tree| self.import(prefix, tree));
            }
            UseTree::Name(name) if name.ident == "self" => {
                (prefix.last().cloned().unwrap_or_default(), prefix.to_vec())
            }
            UseTree::Name(name) => (name.ident.to_string(), longer(&name.ident)),
            UseTree::Rename(name) => (name.rename.to_string(), longer(&name.ident)),
            UseTree::Glob(_) => ("*".to_owned(), prefix.to_vec()),
        };
        self.paths.push(path.clone());
        self.imports.push((name, path));
    }
}

impl Visit<'_> for Module {
    fn visit_item(&mut self, item: &Item) {
        let name = match item {
            Item::Const(item) => Some(&item.ident),
            Item::Enum(item) => Some(&item.ident),
            Item::Fn(item) => Some(&item.sig.ident),
            Item::Static(item) => Some(&item.ident),
            Item::Struct(item) => Some(&item.ident),
            Item::Trait(item) => Some(&item.ident),
            Item::Type(item) => Some(&item.ident),
            _ => None,
        };
        self.defined.extend(name.map(ToString::to_string));
        visit::visit_item(self, item);
    }

    fn visit_impl_item(&mut self, item: &ImplItem) {
        if !is_for_tests(item) {
            visit::visit_impl_item(self, item);
        }
    }

    fn visit_use_tree(&mut self, tree: &UseTree) {
        self.import(&[], tree);
    }

    /// `pub(in crate::a)` imports nothing.
    fn visit_visibility(&mut self, _: &syn::Visibility) {}

    fn visit_path(&mut self, path: &syn::Path) {
        let segments = path.segments.iter().map(|part| part.ident.to_string());
        self.paths.push(segments.collect());
        visit::visit_path(self, path);
    }

    /// A macro's arguments have no grammar, so a path there is any run of words joined by `::`.
    fn visit_token_stream(&mut self, tokens: &TokenStream) {
        let mut colons = 0;
        for token in tokens.clone() {
            match (&token, self.paths.last_mut()) {
                (TokenTree::Ident(word), Some(path)) if colons == 2 => path.push(word.to_string()),
                (TokenTree::Ident(word), _) => self.paths.push(vec![word.to_string()]),
                (TokenTree::Group(group), _) => self.visit_token_stream(&group.stream()),
                _ => {}
            }
            let is_colon = matches!(token, TokenTree::Punct(mark) if mark.as_char() == ':');
            colons = if is_colon { colons + 1 } else { 0 };
        }
    }
}
