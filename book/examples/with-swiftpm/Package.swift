// swift-tools-version: 6.0
import PackageDescription

// CPU_FLAGS is set when building for a chip, and unset for the desktop.
let cpuFlags = Context.environment["CPU_FLAGS"]?.split(separator: " ").map(String.init)

let settings: [SwiftSetting] = cpuFlags.map { flags in
    [
        .enableExperimentalFeature("Embedded"),
        .unsafeFlags(["-wmo", "-Osize", "-Xfrontend", "-function-sections"]),
        .unsafeFlags(flags.flatMap { ["-Xcc", $0] }),
    ]
} ?? []

let package = Package(
    name: "Parity",
    products: [.library(name: "Firmware", type: .static, targets: ["Firmware"])],
    targets: [
        .target(name: "Parity", swiftSettings: settings),
        .systemLibrary(name: "Board"),
        .target(name: "Firmware", dependencies: ["Parity", "Board"], swiftSettings: settings),
        .executableTarget(name: "Desktop", dependencies: ["Parity"]),
    ]
)
