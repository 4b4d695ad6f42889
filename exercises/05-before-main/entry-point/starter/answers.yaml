# These are about the build `before`.

# Find the symbol of Swift's main in App.o. Which of these changes would give it another symbol?
# List all that would, as in [x, y].
#   a  Moving the function to another file of the same module.
#   b  Giving the module another name than App.
#   c  Renaming the variable `bad` inside the function.
#   d  Making the function return Bool in place of Verdict.
changes_symbol:

# Nothing in Jig.swift is called jig_set_limits either. Why is there no error about that?
#   a  startup.o defines it, in a way that gives way to any other definition.
#   b  The linker takes setLimits for it, as the nearest name that there is.
#   c  The call is in a section that --gc-sections removes before it matters.
#   d  The linker stops at the first missing symbol and reports no others.
why_silent:
