INCLUDE memory.ld

PROVIDE(on_finish = default_finish);
