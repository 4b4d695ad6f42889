# AT> only stores the value. The copying is done by reset_handler, from _sdata to _edata and no further.
own_rule: d
