level: c
linker_alone: d
