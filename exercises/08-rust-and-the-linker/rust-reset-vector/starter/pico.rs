//! The Pico's vector table.
#![no_std]
