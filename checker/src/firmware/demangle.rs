//! Giving symbols their readable names.

use std::num::NonZero;
use std::thread;

use super::names::{self, Name};
use super::{Firmware, Symbol, generics};
use crate::parallel::all_at_once;

/// Fewer symbols than this are not worth another thread and another process.
const SMALLEST_SHARE: usize = 4096;

impl Firmware {
    /// Demangles Swift names by one call of `swift`, which is not made if there are none.
    pub fn demangle<E>(
        &mut self,
        swift: impl FnOnce(&[&str]) -> Result<Vec<String>, E>,
    ) -> Result<(), E> {
        if self.symbols.iter().any(Symbol::awaits_demangling) {
            swift_names(&mut self.symbols, swift)?;
            generics::name_families(&mut self.symbols);
        }
        Ok(())
    }

    /// Like [`Self::demangle`], but a very large file's names are shared out among the cores.
    pub fn demangle_on_all_cores<E: Send>(
        &mut self,
        swift: impl Fn(&[&str]) -> Result<Vec<String>, E> + Sync,
    ) -> Result<(), E> {
        let waiting = self.symbols.iter().filter(|symbol| symbol.awaits_demangling()).count();
        if waiting < 2 * SMALLEST_SHARE {
            return self.demangle(swift);
        }
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        let share = self.symbols.len().div_ceil(cores).max(SMALLEST_SHARE);
        let outcomes =
            all_at_once(self.symbols.chunks_mut(share), |some| swift_names(some, &swift));
        generics::name_families(&mut self.symbols);
        outcomes.into_iter().collect()
    }
}

pub(super) fn rust_names(symbols: &mut [Symbol]) {
    for symbol in symbols {
        if let Some((name, parts)) = names::rust::demangle(&symbol.mangled) {
            set_name(symbol, name, parts);
        }
    }
}

fn swift_names<E>(
    symbols: &mut [Symbol],
    swift: impl FnOnce(&[&str]) -> Result<Vec<String>, E>,
) -> Result<(), E> {
    let waiting: Vec<&mut Symbol> = symbols.iter_mut().filter(|s| s.awaits_demangling()).collect();
    let demangled = swift(&waiting.iter().map(|symbol| &*symbol.mangled).collect::<Vec<_>>())?;
    for (symbol, name) in waiting.into_iter().zip(demangled) {
        if name != symbol.mangled {
            let parts = names::swift::parse(&name);
            set_name(symbol, name, parts);
        }
    }
    Ok(())
}

fn set_name(symbol: &mut Symbol, name: String, parts: Name) {
    symbol.short = parts.short();
    symbol.name = name;
    symbol.parts = Some(Box::new(parts));
}
