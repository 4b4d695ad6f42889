//! Serving a session to GDB.

use std::marker::PhantomData;
use std::net::TcpStream;

use gdbstub::arch::{Arch, Registers};
use gdbstub::common::Signal;
use gdbstub::conn::ConnectionExt;
use gdbstub::stub::run_blocking::{BlockingEventLoop, Event, WaitForStopReasonError};
use gdbstub::stub::{DisconnectReason, GdbStub, SingleThreadStopReason as Stopped};
use gdbstub::target::ext::base::BaseOps;
use gdbstub::target::ext::base::singlethread as thread;
use gdbstub::target::ext::{breakpoints, target_description_xml_override as description};
use gdbstub::target::{Target, TargetError, TargetResult};

use super::{EmulatorError, End, FaultKind, Session};

/// How GDB took its leave.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Farewell {
    /// The firmware ended while GDB was watching.
    Ended(End),
    /// GDB let go, and the firmware may run on.
    Detached,
    /// GDB killed the firmware or hung up.
    Killed,
}

/// Runs the session for a short while, as [`Session::run_until`] does, and sees to its cables.
pub type Driver<'a> = dyn FnMut(&mut Session) -> Result<Option<End>, EmulatorError> + 'a;

impl Session {
    /// Obeys the GDB at the other end of `connection`. The session must not have run yet.
    pub fn serve_gdb(
        &mut self,
        connection: TcpStream,
        drive: &mut Driver,
    ) -> Result<Farewell, EmulatorError> {
        self.machine.attach()?;
        let mut target = Debuggee { session: self, drive, stepping: false, end: None };
        let reason = GdbStub::new(connection).run_blocking::<EventLoop>(&mut target);
        let detached = match reason {
            Ok(reason) => reason == DisconnectReason::Disconnect,
            Err(error) if error.is_connection_error() => false,
            Err(error) => return Err(EmulatorError::Gdb { reason: error.to_string() }),
        };
        let end = target.end;
        self.machine.detach();
        Ok(end
            .map_or(if detached { Farewell::Detached } else { Farewell::Killed }, Farewell::Ended))
    }
}

struct Debuggee<'a, 'b> {
    session: &'a mut Session,
    drive: &'a mut Driver<'b>,
    stepping: bool,
    end: Option<End>,
}

impl Debuggee<'_, '_> {
    fn advance(&mut self) -> Result<Option<Stopped<u32>>, EmulatorError> {
        let end = (self.drive)(self.session)?;
        let is_repeated = end == self.end;
        self.end = end;
        Ok(match &self.end {
            // GDB stops at a fault so that it can be looked at. Going on from there is the end.
            Some(End::Fault(fault)) if is_repeated => Some(Stopped::Terminated(signal(fault.kind))),
            Some(End::Fault(fault)) => Some(Stopped::Signal(signal(fault.kind))),
            Some(end) => Some(Stopped::Exited(end.is_failure().into())),
            None if !std::mem::take(&mut self.session.at_breakpoint) => None,
            None if self.stepping => Some(Stopped::DoneStep),
            None => Some(Stopped::SwBreak(())),
        })
    }

    fn set_stepping(&mut self, on: bool) -> Result<(), EmulatorError> {
        self.stepping = on;
        self.session.machine.resume(on);
        Ok(())
    }

    fn set_breakpoint(&mut self, address: u32, on: bool) -> TargetResult<bool, Self> {
        self.session.machine.set_breakpoint(address, on);
        Ok(true)
    }
}

fn signal(kind: FaultKind) -> Signal {
    match kind {
        FaultKind::IllegalInstruction => Signal::SIGILL,
        FaultKind::Unaligned => Signal::SIGBUS,
        FaultKind::BadAddress | FaultKind::StackOverflow | FaultKind::RamLimit => Signal::SIGSEGV,
        _ => Signal::SIGABRT,
    }
}

struct EventLoop<'a, 'b>(PhantomData<Debuggee<'a, 'b>>);

impl<'a, 'b> BlockingEventLoop for EventLoop<'a, 'b> {
    type Target = Debuggee<'a, 'b>;
    type Connection = TcpStream;
    type StopReason = Stopped<u32>;

    fn wait_for_stop_reason(
        target: &mut Self::Target,
        connection: &mut TcpStream,
    ) -> Result<Event<Stopped<u32>>, WaitForStopReasonError<EmulatorError, std::io::Error>> {
        use WaitForStopReasonError::{Connection, Target};
        loop {
            if ConnectionExt::peek(connection).map_err(Connection)?.is_some() {
                return connection.read().map(Event::IncomingData).map_err(Connection);
            }
            if let Some(reason) = target.advance().map_err(Target)? {
                return Ok(Event::TargetStopped(reason));
            }
        }
    }

    fn on_interrupt(_: &mut Self::Target) -> Result<Option<Stopped<u32>>, EmulatorError> {
        Ok(Some(Stopped::Signal(Signal::SIGINT)))
    }
}

/// Any core whose registers are 32-bit words. Its description tells GDB which.
enum Core {}

#[derive(Debug, Clone, Default, PartialEq)]
struct Words {
    values: Vec<u32>,
    pc: u32,
}

impl Arch for Core {
    type Usize = u32;
    type Registers = Words;
    type BreakpointKind = usize;
    type RegId = ();
}

impl Registers for Words {
    type ProgramCounter = u32;

    fn pc(&self) -> u32 {
        self.pc
    }

    fn gdb_serialize(&self, write_byte: impl FnMut(Option<u8>)) {
        self.values.iter().flat_map(|value| value.to_le_bytes()).map(Some).for_each(write_byte);
    }

    fn gdb_deserialize(&mut self, bytes: &[u8]) -> Result<(), ()> {
        self.values = bytes.as_chunks().0.iter().map(|&word| u32::from_le_bytes(word)).collect();
        Ok(())
    }
}

impl Target for Debuggee<'_, '_> {
    type Arch = Core;
    type Error = EmulatorError;

    fn base_ops(&mut self) -> BaseOps<'_, Core, EmulatorError> {
        BaseOps::SingleThread(self)
    }

    fn support_breakpoints(&mut self) -> Option<breakpoints::BreakpointsOps<'_, Self>> {
        Some(self)
    }

    fn support_target_description_xml_override(
        &mut self,
    ) -> Option<description::TargetDescriptionXmlOverrideOps<'_, Self>> {
        Some(self)
    }
}

impl description::TargetDescriptionXmlOverride for Debuggee<'_, '_> {
    fn target_description_xml(
        &self,
        _annex: &[u8],
        offset: u64,
        length: usize,
        buffer: &mut [u8],
    ) -> TargetResult<usize, Self> {
        let xml = self.session.machine.description();
        let wanted = xml.bytes().skip(offset as usize).take(length);
        Ok(buffer.iter_mut().zip(wanted).map(|(to, from)| *to = from).count())
    }
}

impl thread::SingleThreadBase for Debuggee<'_, '_> {
    fn read_registers(&mut self, words: &mut Words) -> TargetResult<(), Self> {
        *words = Words { values: self.session.machine.registers(), pc: self.session.machine.pc() };
        Ok(())
    }

    fn write_registers(&mut self, words: &Words) -> TargetResult<(), Self> {
        self.session.machine.set_registers(&words.values);
        Ok(())
    }

    fn read_addrs(&mut self, address: u32, bytes: &mut [u8]) -> TargetResult<usize, Self> {
        Some(self.session.machine.peek(address, bytes))
            .filter(|&read| read > 0)
            .ok_or(TargetError::NonFatal)
    }

    fn write_addrs(&mut self, address: u32, bytes: &[u8]) -> TargetResult<(), Self> {
        let written = bytes.is_empty() || self.session.machine.poke(address, bytes);
        written.then_some(()).ok_or(TargetError::NonFatal)
    }

    fn support_resume(&mut self) -> Option<thread::SingleThreadResumeOps<'_, Self>> {
        Some(self)
    }
}

impl thread::SingleThreadResume for Debuggee<'_, '_> {
    fn resume(&mut self, _: Option<Signal>) -> Result<(), EmulatorError> {
        self.set_stepping(false)
    }

    fn support_single_step(&mut self) -> Option<thread::SingleThreadSingleStepOps<'_, Self>> {
        Some(self)
    }
}

impl thread::SingleThreadSingleStep for Debuggee<'_, '_> {
    fn step(&mut self, _: Option<Signal>) -> Result<(), EmulatorError> {
        self.set_stepping(true)
    }
}

impl breakpoints::Breakpoints for Debuggee<'_, '_> {
    fn support_sw_breakpoint(&mut self) -> Option<breakpoints::SwBreakpointOps<'_, Self>> {
        Some(self)
    }

    fn support_hw_breakpoint(&mut self) -> Option<breakpoints::HwBreakpointOps<'_, Self>> {
        Some(self)
    }
}

impl breakpoints::SwBreakpoint for Debuggee<'_, '_> {
    fn add_sw_breakpoint(&mut self, address: u32, _: usize) -> TargetResult<bool, Self> {
        self.set_breakpoint(address, true)
    }

    fn remove_sw_breakpoint(&mut self, address: u32, _: usize) -> TargetResult<bool, Self> {
        self.set_breakpoint(address, false)
    }
}

impl breakpoints::HwBreakpoint for Debuggee<'_, '_> {
    fn add_hw_breakpoint(&mut self, address: u32, _: usize) -> TargetResult<bool, Self> {
        self.set_breakpoint(address, true)
    }

    fn remove_hw_breakpoint(&mut self, address: u32, _: usize) -> TargetResult<bool, Self> {
        self.set_breakpoint(address, false)
    }
}
