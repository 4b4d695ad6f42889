//! The C runtime, tried by programs that print `ok` or the claim that failed.

use bytelab::emulator::{End, FaultKind};

use super::{c_everywhere, printed};
use crate::support::firmware::{Sketch, boards};

fn assert_ok_everywhere(program: &str) {
    for sketch in c_everywhere(&[include_str!("programs/claim.h"), program].concat()) {
        assert_eq!(printed(&sketch.build().run(b"")), "ok");
    }
}

#[test]
fn memory_functions_handle_every_small_size_offset_and_overlap() {
    assert_ok_everywhere(include_str!("programs/memory.c"));
}

#[test]
fn the_heap_aligns_refuses_and_reuses() {
    assert_ok_everywhere(include_str!("programs/heap.c"));
}

#[test]
fn atomics_return_the_old_value_and_keep_the_interrupt_mask() {
    assert_ok_everywhere(include_str!("programs/atomics.c"));
}

#[test]
fn a_bad_free_and_a_smashed_stack_trap() {
    let source = r#"#include <stddef.h>
        #include "board.h"
        int posix_memalign(void **, size_t, size_t);
        void free(void *), __stack_chk_fail(void);
        int main(void) {
            void *block;
            posix_memalign(&block, 8, 8);
            free(block);
            switch (serial_read_byte()) {
                case 't': free(block); break;
                case 's': free(&block); break;
                case 'g': __stack_chk_fail();
            }
        }"#;
    for sketch in c_everywhere(source) {
        let built = sketch.build();
        assert_eq!(built.run(b"-").end, End::Finished);
        for mistake in [b"t", b"s", b"g"] {
            let end = built.run(mistake).end;
            assert!(matches!(&end, End::Fault(fault) if fault.kind == FaultKind::Trap), "{end:?}");
        }
    }
}

#[test]
fn swift_stops_when_the_heap_is_exhausted() {
    let source = r#"@_cdecl("main") func main() -> Int32 {
        var bytes = [UInt8](repeating: 1, count: Int(Serial.readDecimal()))
        bytes[Int(Serial.readDecimal())] = 2
        Serial.write(decimal: bytes.reduce(0) { $0 + Int($1) })
        return 0
    }"#;
    for board in boards() {
        let built = Sketch::new(board).file("App.swift", source).build();
        assert_eq!(printed(&built.run(b"16000 0 ")), "16001");
        let end = built.run(b"17000 0 ").end;
        assert!(matches!(&end, End::Fault(fault) if fault.kind == FaultKind::Trap), "{end:?}");
    }
}
