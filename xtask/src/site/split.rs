//! Moves the code that a first game never runs out of the page's module, into one that is fetched later.
//!
//! The views are reached only through their vtables. The first module keeps all data and leaves their slots of the
//! function table empty. The second imports what the first has, and fills those slots when it is instantiated.

use std::collections::HashSet;

use anyhow::{Context, Result, ensure};
use walrus::ir::Value;
use walrus::{
    ConstExpr, ElementItems, ElementKind, ExportItem, Function, FunctionBuilder, FunctionId,
    FunctionKind, GlobalKind, ImportKind, ImportedFunction, Module, ModuleConfig, TableId,
    passes::gc,
};

/// The folders of src/app whose modes and occasions only `Route::open_later` leads to.
const LATER: [&str; 14] = [
    "advisor",
    "calendar",
    "campaign",
    "challenge",
    "daily",
    "dossier",
    "fair_play",
    "friend::menu",
    "friend::occasion",
    "games",
    "new_game",
    "record",
    "review",
    "settings",
];
const TRAITS: [&str; 3] = ["::Controls>", "::Mode>", "::Occasion>"];
/// In instructions. The compiler may have merged a shorter function with its twin in a mode that stays.
const SHORTEST_MOVED: u64 = 40;
/// What the second module calls the first.
const FIRST: &str = "page";

/// A slot of the function table, and the position of its function in the whole module.
type Slot = (usize, usize);

/// The module must still have its function names.
pub fn split(whole: &[u8], keep_names: bool) -> Result<[Vec<u8>; 2]> {
    let parse = || {
        ModuleConfig::new()
            .generate_name_section(keep_names)
            .generate_producers_section(false)
            .parse(whole)
    };
    let (mut first, mut second) = (parse()?, parse()?);
    let slots = empty_slots(&mut first)?;
    gc::run(&mut first);
    let kept = first
        .funcs
        .iter()
        .map(|function| function.id().index())
        .collect();
    import_from_first(&mut second, &kept);
    fill_slots(&mut second, &slots)?;
    gc::run(&mut second);
    export_to_second(&mut first, &mut second)?;
    Ok([first.emit_wasm(), second.emit_wasm()])
}

fn is_later(function: &Function) -> bool {
    let (Some(name), FunctionKind::Local(code)) = (&function.name, &function.kind) else {
        return false;
    };
    let is_view = name
        .strip_prefix("<battleship")
        .and_then(|name| name.split_once(" as "))
        .is_some_and(|(of, method)| {
            LATER
                .iter()
                .any(|folder| of.contains(&format!("::app::{folder}::")))
                && TRAITS.iter().any(|it| method.contains(it))
        });
    (is_view || name.ends_with("::open_later")) && code.size() >= SHORTEST_MOVED
}

fn empty_slots(module: &mut Module) -> Result<Vec<Slot>> {
    let mut trap = FunctionBuilder::new(&mut module.types, &[], &[]);
    trap.func_body().unreachable();
    let (trap, mut slots) = (trap.finish(Vec::new(), &mut module.funcs), Vec::new());
    for segment in module.elements.iter_mut() {
        let (
            ElementKind::Active {
                offset: ConstExpr::Value(Value::I32(start)),
                ..
            },
            ElementItems::Functions(functions),
        ) = (&segment.kind, &mut segment.items)
        else {
            continue;
        };
        for (slot, function) in (*start as usize..)
            .zip(functions)
            .filter(|(_, id)| is_later(module.funcs.get(**id)))
        {
            slots.push((slot, std::mem::replace(function, trap).index()));
        }
    }
    ensure!(
        !slots.is_empty(),
        "no view was found in the page's module: have its functions lost their names?"
    );
    Ok(slots)
}

/// Each import is named by its item's position, until [`export_to_second`].
fn import_from_first(module: &mut Module, kept: &HashSet<usize>) {
    (
        module.data,
        module.elements,
        module.exports,
        module.imports,
        module.start,
    ) = Default::default();
    let mut import =
        |position: usize, kind: ImportKind| module.imports.add(FIRST, &position.to_string(), kind);
    for function in module.funcs.iter_mut() {
        if kept.contains(&function.id().index()) || matches!(function.kind, FunctionKind::Import(_))
        {
            let import = import(function.id().index(), function.id().into());
            function.kind = FunctionKind::Import(ImportedFunction {
                import,
                ty: function.ty(),
            });
        }
    }
    for memory in module.memories.iter_mut() {
        (memory.import, memory.data_segments) = (
            Some(import(memory.id().index(), memory.id().into())),
            Default::default(),
        );
    }
    for table in module.tables.iter_mut() {
        (table.import, table.elem_segments) = (
            Some(import(table.id().index(), table.id().into())),
            Default::default(),
        );
    }
    for id in module
        .globals
        .iter()
        .map(|global| global.id())
        .collect::<Vec<_>>()
    {
        module.globals.get_mut(id).kind = GlobalKind::Import(import(id.index(), id.into()));
    }
}

fn fill_slots(module: &mut Module, slots: &[Slot]) -> Result<()> {
    let table: TableId = module
        .tables
        .main_function_table()?
        .context("the module has no function table")?;
    let functions: Vec<FunctionId> = module.funcs.iter().map(Function::id).collect();
    for &(slot, function) in slots {
        let kind = ElementKind::Active {
            table,
            offset: ConstExpr::Value(Value::I32(slot as i32)),
        };
        let segment = module
            .elements
            .add(kind, ElementItems::Functions(vec![functions[function]]));
        module.tables.get_mut(table).elem_segments.insert(segment);
    }
    Ok(())
}

fn export_to_second(first: &mut Module, second: &mut Module) -> Result<()> {
    for (number, import) in second.imports.iter_mut().enumerate() {
        let position: usize = import.name.parse()?;
        let item: Option<ExportItem> = match import.kind {
            ImportKind::Function(_) => first
                .funcs
                .iter()
                .map(Function::id)
                .find(|id| id.index() == position)
                .map(Into::into),
            ImportKind::Memory(_) => first
                .memories
                .iter()
                .map(|it| it.id())
                .find(|id| id.index() == position)
                .map(Into::into),
            ImportKind::Table(_) => first
                .tables
                .iter()
                .map(|it| it.id())
                .find(|id| id.index() == position)
                .map(Into::into),
            _ => first
                .globals
                .iter()
                .map(|it| it.id())
                .find(|id| id.index() == position)
                .map(Into::into),
        };
        import.name = number.to_string();
        first.exports.add(
            &import.name,
            item.context("a view calls the browser by itself, which only src/web may do")?,
        );
    }
    Ok(())
}
