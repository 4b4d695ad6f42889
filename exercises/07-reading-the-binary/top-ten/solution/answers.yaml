# One call of sort() in a generic that is used with three types
# gives three bodies of the sort and three of its helper.
generics: measured

why: b
