#pragma once

/// Prints whether start-up left .data, .bss and the records around them as it should.
/// Call it before anything changes a global variable.
void report_on_ram(void);
