#include "tag.h"

struct tag stored_tag = { "pump", 4711 };

void tag_read(struct tag *tag) {
    *tag = stored_tag;
}
