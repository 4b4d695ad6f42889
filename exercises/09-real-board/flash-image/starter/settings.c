// The line's service tool reads these straight from flash.
#include <stdint.h>

typedef struct {
    char model[18];
    uint16_t station;
    uint16_t labels_per_hour;
    uint16_t days_between_services;
    char notes[300];
} Settings;

__attribute__((section(".settings"))) const Settings settings = {
    .model = "Label jig, mark 2",
    .station = 7,
    .labels_per_hour = 450,
    .days_between_services = 90,
    .notes = "Clean the spring pins at the start of each shift. If three units in a row are refused, "
             "stop the line and change the cable before you blame the units. Refused units go in the "
             "red tray, each with the file that was meant for it. Keep this jig away from the oven.",
};
