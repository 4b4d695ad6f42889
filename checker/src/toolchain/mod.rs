//! The toolchain module.
