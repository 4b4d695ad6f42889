//! Choosing how to reach a board, without ever guessing between two.

use std::path::PathBuf;

use serialport::{SerialPortInfo, SerialPortType};

use super::tool::{ESPFLASH, ESPTOOL, PICOTOOL, PROBE_RS};
use super::{DeviceError, Flasher, drive};
use crate::chip::Chip;

/// The USB vendors of a C6's own port (Espressif) and of the bridges on its boards (Silicon Labs,
/// WCH, FTDI).
const ESP_VENDORS: [u16; 4] = [0x303a, 0x10c4, 0x1a86, 0x0403];

/// A way to write a board's flash.
#[derive(Debug, Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Route {
    /// Pico: copy a UF2 file to its BOOTSEL drive
    Drive,
    /// Pico: picotool, over USB in BOOTSEL mode
    Picotool,
    /// Pico: probe-rs, through a debug probe
    ProbeRs,
    /// ESP32-C6: espflash
    Espflash,
    /// ESP32-C6: esptool
    Esptool,
}

/// What a person has said about their board. The rest is looked for.
#[derive(Debug, Clone, Default)]
pub struct Choice {
    pub route: Option<Route>,
    pub drive: Option<PathBuf>,
    /// A debug probe, as `VID:PID` or `VID:PID:SERIAL`.
    pub probe: Option<String>,
    pub port: Option<String>,
}

impl Choice {
    /// The way to the one board with this chip.
    pub fn find(&self, chip: Chip) -> Result<Flasher, DeviceError> {
        match (chip, self.route(chip)?) {
            (_, Some(Route::Drive)) => drive::find(self.drive.as_deref()).map(Flasher::Drive),
            (_, Some(Route::Picotool)) => picotool(),
            (_, Some(Route::ProbeRs)) => probe_rs(self.probe.clone()),
            (_, Some(Route::Espflash)) => self.espflash(),
            (_, Some(Route::Esptool)) => self.esptool(),
            (Chip::Rp2040, None) => any_pico(),
            (Chip::Esp32c6, None) if ESPFLASH.find().is_ok() => self.espflash(),
            (Chip::Esp32c6, None) => self.esptool(),
        }
    }

    /// The route that the options name or imply, if they agree with each other and with the chip.
    pub(super) fn route(&self, chip: Chip) -> Result<Option<Route>, DeviceError> {
        let given = [
            ("--tool", self.route),
            ("--drive", self.drive.as_ref().map(|_| Route::Drive)),
            ("--probe", self.probe.as_ref().map(|_| Route::ProbeRs)),
        ];
        let mut chosen = None;
        for (option, route) in
            given.into_iter().filter_map(|(option, route)| Some((option, route?)))
        {
            let reason = match (chip, matches!(route, Route::Espflash | Route::Esptool)) {
                (Chip::Rp2040, true) => "a Pico is flashed by its drive, picotool or probe-rs",
                (Chip::Esp32c6, false) => "an ESP32-C6 is flashed by espflash or esptool",
                _ if *chosen.get_or_insert(route) != route => "another way was named too",
                _ => continue,
            };
            return Err(DeviceError::Misfit { option, reason });
        }
        Ok(chosen)
    }

    fn espflash(&self) -> Result<Flasher, DeviceError> {
        Ok(Flasher::Espflash { port: self.esp_port()?, tool: ESPFLASH.find()? })
    }

    fn esptool(&self) -> Result<Flasher, DeviceError> {
        let (port, tool) = (self.esp_port()?, ESPTOOL.find()?);
        // Version 5 renamed the command.
        let is_old = tool.ask(&["version"])?.1.lines().any(|line| line.starts_with("4."));
        Ok(Flasher::Esptool {
            tool,
            port,
            verb: if is_old { "write_flash" } else { "write-flash" },
        })
    }

    fn esp_port(&self) -> Result<String, DeviceError> {
        let look = || only_esp_port(serialport::available_ports().unwrap_or_default());
        self.port.clone().map_or_else(look, Ok)
    }
}

fn any_pico() -> Result<Flasher, DeviceError> {
    let ways = [|| drive::find(None).map(Flasher::Drive), picotool, || probe_rs(None)];
    let is_absent = |found: &Result<Flasher, DeviceError>| {
        use DeviceError::{MissingTool, NoPico, NoProbe};
        matches!(found, Err(NoPico | NoProbe | MissingTool { .. }))
    };
    let mut tried = ways.into_iter().map(|way: fn() -> _| way());
    tried.find(|found| !is_absent(found)).unwrap_or(Err(DeviceError::NoPico))
}

fn picotool() -> Result<Flasher, DeviceError> {
    let tool = PICOTOOL.find()?;
    let (has_found, said) = tool.ask(&["info", "--device"])?;
    if said.contains("Multiple") {
        let found = said.lines().filter(|line| line.contains(" at bus ")).map(str::trim);
        let (remedy, found) = ("Unplug all but one:", found.map(str::to_owned).collect());
        return Err(DeviceError::Several { what: "Picos", remedy, found });
    }
    if said.lines().any(shows_pico_2) {
        return Err(DeviceError::Pico2 { place: "the board in BOOTSEL mode".to_owned() });
    }
    // It names a board that it sees and may not open. Its own words then say what to do.
    let has_seen = has_found || said.contains("unable to connect");
    if has_seen { Ok(Flasher::Picotool(tool)) } else { Err(DeviceError::NoPico) }
}

/// Whether a line of picotool's is about an RP2350 in BOOTSEL mode, opened or not. It also names
/// that chip among those that it looked for in vain.
fn shows_pico_2(line: &str) -> bool {
    match line.trim().strip_prefix("type:") {
        Some(chip) => chip.trim().starts_with("RP235"),
        None => {
            ["RP2350", " at bus ", "appears to be", "unable to connect"]
                .iter()
                .all(|words| line.contains(words))
                && !line.contains("RP2040")
        }
    }
}

fn probe_rs(probe: Option<String>) -> Result<Flasher, DeviceError> {
    let tool = PROBE_RS.find()?;
    if probe.is_none() {
        let said = tool.ask(&["list"])?.1;
        let found: Vec<_> = said.lines().filter(|line| line.starts_with('[')).collect();
        // A C6's own USB port is listed as a probe.
        if found.iter().all(|line| line.contains("ESP JTAG")) {
            return Err(DeviceError::NoProbe);
        } else if found.len() > 1 {
            return Err(DeviceError::Several {
                what: "debug probes",
                remedy: "Unplug all but one, or name one with --probe VID:PID:SERIAL:",
                found: found.into_iter().map(str::to_owned).collect(),
            });
        }
    }
    Ok(Flasher::ProbeRs { tool, probe })
}

fn only_esp_port(ports: Vec<SerialPortInfo>) -> Result<String, DeviceError> {
    let could_be = |port: &SerialPortInfo| {
        // macOS lists every port twice, as cu.* and as tty.*.
        !port.port_name.starts_with("/dev/tty.")
            && matches!(
                &port.port_type,
                SerialPortType::UsbPort(usb) if ESP_VENDORS.contains(&usb.vid)
            )
    };
    let mut found: Vec<_> = ports.into_iter().filter(could_be).map(|port| port.port_name).collect();
    found.sort();
    if found.len() > 1 {
        let what = "ports that could be an ESP32-C6";
        return Err(DeviceError::Several { what, remedy: "Name one with --port:", found });
    }
    found.pop().ok_or(DeviceError::NoEsp)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn usb(name: &str, vid: u16) -> SerialPortInfo {
        let (serial_number, manufacturer, product) = Default::default();
        let info = serialport::UsbPortInfo { vid, pid: 1, serial_number, manufacturer, product };
        SerialPortInfo { port_name: name.into(), port_type: SerialPortType::UsbPort(info) }
    }

    #[test]
    fn a_c6_is_found_only_if_one_port_could_be_it() {
        let (modem, own) = (usb("/dev/ttyACM0", 0x1199), usb("/dev/ttyACM1", 0x303a));
        assert_eq!(only_esp_port(vec![modem.clone(), own.clone()]).unwrap(), "/dev/ttyACM1");
        let none = only_esp_port(vec![modem]).unwrap_err().to_string();
        assert!(none.contains("hold BOOT and tap RESET"), "{none}");
        let two = only_esp_port(vec![own, usb("/dev/ttyUSB0", 0x10c4)]).unwrap_err().to_string();
        assert!(two.ends_with("--port:\n  /dev/ttyACM1\n  /dev/ttyUSB0"), "{two}");
    }
}
