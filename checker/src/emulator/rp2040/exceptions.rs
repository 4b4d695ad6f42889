//! Entering and leaving exception handlers, which Unicorn leaves to its host.

use unicorn_engine::RegisterARM as R;

use super::nvic::{Nvic, SVCALL};
use crate::emulator::cpu::{Cpu, Registers};
use crate::emulator::isa::{Isa, Thumb};
use crate::emulator::memory::AddressSpace;
use crate::emulator::model::Resume;
use crate::emulator::register::{bit, field, flag};
use crate::emulator::{Fault, FaultKind};

/// Unicorn's numbers for what it raises.
const DATA_ABORT: u32 = 4;
const EXCEPTION_EXIT: u32 = 8;

const YIELD: u32 = 0xbf10;
const WFE: u32 = 0xbf20;
const WFI: u32 = 0xbf30;
const SEV: u32 = 0xbf40;

/// What the core puts on the stack, before the PC and xPSR.
const STACKED: [R; 6] = [R::R0, R::R1, R::R2, R::R3, R::R12, R::LR];
const FRAME_BYTES: u32 = 32;
/// The bit of the stacked xPSR that says that a word of padding lies above the frame.
const XPSR_PADDED: u32 = 9;
const RETURN_TO_HANDLER: u32 = 0xffff_fff1;
const RETURN_TO_MAIN_STACK: u32 = 0xffff_fff9;
const RETURN_TO_PROCESS_STACK: u32 = 0xffff_fffd;

/// Carries out a hint or `svc`.
pub fn execute(nvic: &mut Nvic, encoding: u32, next: u32, cpu: &Cpu) -> Result<Resume, Fault> {
    let mut sleep = false;
    match encoding {
        YIELD => {}
        // Waking for no reason is allowed, and makes the loop around it a wait like any other.
        WFE => sleep = !std::mem::take(&mut nvic.event) && !nvic.wakes_on_pending(),
        WFI => sleep = true,
        SEV => nvic.event = true,
        _ if nvic.could_take(SVCALL) && !Thumb::interrupts_masked(cpu) => nvic.pend(SVCALL),
        _ => {
            let message = "`svc` was used where its handler cannot run, which is a HardFault.";
            return Err(FaultKind::Trap.because(message));
        }
    }
    Ok(Resume { pc: next, sleep })
}

/// Stacks a frame for the exception that is waiting, and gives its handler.
pub fn enter(
    nvic: &mut Nvic,
    pc: u32,
    cpu: &mut Cpu,
    memory: &mut AddressSpace,
) -> Result<u32, Fault> {
    let Some(exception) = nvic.waiting() else { return Ok(pc) };
    let handler = memory.word(nvic.vector_table.wrapping_add(4 * exception)).unwrap_or(0);
    if !bit(handler, 0) || memory.bytes_from(handler).is_empty() {
        return Err(FaultKind::BadAddress.because(format!(
            "Exception {exception} was taken, but its entry in the vector table, {handler:#010x}, \
             is not the address of Thumb code."
        )));
    }
    let sp = cpu.get(R::SP);
    let frame = sp.wrapping_sub(FRAME_BYTES) & !7;
    let status = cpu.get(R::XPSR) | Thumb::XPSR_THUMB | flag(!sp.is_multiple_of(8), XPSR_PADDED);
    let words = STACKED.map(|register| cpu.get(register)).into_iter().chain([pc, status]);
    memory.write(frame, &words.flat_map(u32::to_le_bytes).collect::<Vec<u8>>())?;
    cpu.set(R::SP, frame);
    let way_back = match nvic.running() {
        Some(_) => RETURN_TO_HANDLER,
        None if Thumb::on_main_stack(cpu) => RETURN_TO_MAIN_STACK,
        None => RETURN_TO_PROCESS_STACK,
    };
    cpu.set(R::LR, way_back);
    cpu.set(R::CONTROL, cpu.get(R::CONTROL) & !Thumb::CONTROL_SPSEL);
    set_status(cpu, status, exception);
    nvic.activate(exception);
    Ok(handler & !1)
}

/// Deals with an exception from Unicorn: a handler's return, or an unaligned access.
pub fn raised(
    nvic: &mut Nvic,
    number: u32,
    cpu: &mut Cpu,
    memory: &AddressSpace,
) -> Result<Resume, Fault> {
    let pc = cpu.get(R::PC);
    match number {
        EXCEPTION_EXIT => leave(nvic, pc | 1, cpu, memory),
        DATA_ABORT => {
            let (address, size) = Thumb::access(memory.instruction_at(pc) & 0xffff, cpu);
            Err(FaultKind::Unaligned.because(format!(
                "A {size}-byte load or store used {address:#010x}, which is not a multiple of \
                 {size}: on a Cortex-M0+ that is a HardFault."
            )))
        }
        _ => Err(Thumb::refusal(cpu, pc)),
    }
}

fn leave(
    nvic: &mut Nvic,
    way_back: u32,
    cpu: &mut Cpu,
    memory: &AddressSpace,
) -> Result<Resume, Fault> {
    let invalid = || {
        let message = format!("A handler returned through {way_back:#010x}, to no valid frame.");
        FaultKind::BadAddress.because(message)
    };
    nvic.deactivate(cpu.get(R::IPSR));
    let (stack, control) = match (way_back, nvic.running()) {
        (RETURN_TO_HANDLER, Some(_)) | (RETURN_TO_MAIN_STACK, None) => (R::MSP, 0),
        (RETURN_TO_PROCESS_STACK, None) => (R::PSP, Thumb::CONTROL_SPSEL),
        _ => return Err(invalid()),
    };
    let frame = cpu.get(stack);
    memory.check_ram(frame, FRAME_BYTES as usize).map_err(|_| invalid())?;
    let [registers @ .., pc, status]: [u32; 8] =
        std::array::from_fn(|index| memory.word(frame + 4 * index as u32).unwrap_or(0));
    for (register, value) in STACKED.into_iter().zip(registers) {
        cpu.set(register, value);
    }
    cpu.set(stack, frame + FRAME_BYTES + flag(bit(status, XPSR_PADDED), 2));
    cpu.set(R::IPSR, field(status, 5, 0));
    cpu.set(R::CONTROL, cpu.get(R::CONTROL) | control);
    set_status(cpu, status, field(status, 5, 0));
    Ok(Resume { pc: pc & !1, sleep: nvic.running().is_none() && nvic.sleeps_on_exit() })
}

/// The flags are written last, because only that makes Unicorn notice the change of mode.
fn set_status(cpu: &mut Cpu, flags: u32, exception: u32) {
    cpu.set(R::IPSR, exception);
    cpu.set(R::APSR_NZCV, flags);
}
