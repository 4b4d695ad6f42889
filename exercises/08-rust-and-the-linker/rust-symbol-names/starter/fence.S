// Bytes that are not zero, linked right after checksum.o in each kind of data section. If C reads
// past the end of one of your statics, it finds these, and not padding that hides the mistake.
// The flag R keeps them from --gc-sections.
.macro fence name, flags
    .section \name, "\flags"
    .byte 0xff, 0xff, 0xff
.endm

fence .rodata.fence, aR
fence .srodata.fence, aR
fence .data.fence, awR
fence .sdata.fence, awR
