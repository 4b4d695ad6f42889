// Everything is in Main.swift and Logger.swift.
