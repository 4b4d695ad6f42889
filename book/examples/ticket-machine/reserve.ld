SECTIONS
{
  .stack (NOLOAD) : ALIGN(8) { . += 10K; } > RAM
}
