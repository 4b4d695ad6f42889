//! How a run ended, in words, with the function and the source line where there are any.

use crate::emulator::{End, Fault, LED_CHANGE_LIMIT, OUTPUT_LIMIT};
use crate::firmware::Firmware;
use crate::text::{count, printable, thousands};

/// A sentence or two on `end`. Without the firmware's ELF, places are given as addresses.
pub fn ending(end: &End, firmware: Option<&Firmware>) -> String {
    match end {
        End::Finished => "The firmware has finished.".into(),
        End::WaitingForInput => "The firmware is waiting for more input.".into(),
        End::TimeUp => "The firmware was still running when its time was up.".into(),
        End::OutOfInstructions { pc } => format!(
            "The firmware used up its instructions without finishing, so it may be in an endless \
             loop. It was {}.",
            place(*pc, firmware)
        ),
        End::OutputFlood => format!(
            "The firmware was stopped for printing more than {} or changing the LED more than {} \
             times.",
            count(OUTPUT_LIMIT, "byte"),
            thousands(LED_CHANGE_LIMIT as u64)
        ),
        End::Fault(fault) => describe(fault, firmware),
    }
}

/// Like [`ending`], and for a fault with the catalogue's cause and fix.
pub fn ending_with_advice(end: &End, firmware: Option<&Firmware>) -> String {
    let advice = match end {
        End::Fault(fault) => super::fault(fault.kind),
        _ => None,
    };
    let advice = advice.map(|advice| format!("\nWhy: {}\nFix: {}", advice.cause, advice.fix));
    ending(end, firmware) + &advice.unwrap_or_default()
}

fn describe(fault: &Fault, firmware: Option<&Firmware>) -> String {
    let Some(pc) = fault.pc else { return fault.message.clone() };
    // A return address lies just past the call, perhaps on the next line or in the next function.
    let call = fault.return_address.map(|address| address.saturating_sub(2));
    // In a function that has made a call of its own, the register points back into that function.
    let function = |address| Some(firmware?.symbol_at(address)?.address);
    let call = call.filter(|&call| function(call) != function(pc));
    let caller = call.and_then(|call| function_and_line(call, firmware?));
    let caller = caller.map(|caller| format!(", called from {caller}")).unwrap_or_default();
    let reason = firmware.and_then(|firmware| firmware.trap_reason(pc));
    let reason = reason.map(|reason| format!(" Swift's reason: {}.", printable(&reason)));
    format!(
        "{}{} It happened {}{caller}.",
        fault.message,
        reason.unwrap_or_default(),
        place(pc, firmware)
    )
}

fn place(address: u64, firmware: Option<&Firmware>) -> String {
    match firmware.and_then(|firmware| function_and_line(address, firmware)) {
        Some(named) => format!("in {named}"),
        None => format!("at {address:#010x}"),
    }
}

fn function_and_line(address: u64, firmware: &Firmware) -> Option<String> {
    let function = firmware.symbol_at(address)?.label();
    Some(printable(&match firmware.source_at(address) {
        Some(line) if firmware.frames_at(address).last() != Some(&line) => {
            format!("`{function}` (in code inlined from {line})")
        }
        Some(line) => format!("`{function}` ({line})"),
        None => format!("`{function}` ({address:#010x})"),
    }))
}
