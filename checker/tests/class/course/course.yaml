title: Tiny Course
version: 1.2.3
boards: [pico, esp32c6]
