// What main.c needs for its report.
#pragma once

#include <stdint.h>

// layout.c
uint32_t data_start(void);
uint32_t data_bytes(void);
uint32_t stack_top(void);
uint32_t stack_bytes(void);
uint32_t model_number(void);

// Settings.swift
uint32_t settings_start(void);
uint32_t settings_bytes(void);
