//! The ESP32-C6's boot header and first instructions.
#![no_std]
