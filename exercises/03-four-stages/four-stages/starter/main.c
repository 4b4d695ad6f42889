// Reads parcel numbers, and prints a label for each: "1234-4 chute 10".
#include "board.h"
#include "label.h"

void service_menu(void) {
    print_test_page();
}

int main(void) {
    for (;;) {
        uint32_t parcel = serial_read_decimal();
        LOG(parcel);

        serial_write_decimal(parcel);
        serial_write_text("-");
        serial_write_decimal(CHECK_DIGIT(parcel));
        serial_write_text(" chute ");
        serial_write_decimal(parcel % chute_count);
        serial_write_text("\n");

        if (LABELS_PER_PARCEL > 1) {
            repeat_label();
        }
    }
}
