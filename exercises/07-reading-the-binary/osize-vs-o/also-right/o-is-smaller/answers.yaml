text_Osize: measured
text_O: measured
rodata_change: measured
ram_change: measured
smaller_dump: measured
smaller_counter: measured
why: d
