static_ram: 768
deepest_stack: 32
no_warning: b
