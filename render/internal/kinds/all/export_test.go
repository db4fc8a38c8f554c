package all

// Package diff imports this one, so the tests that use it stand outside.
var (
	Update      = update
	CompareFile = compare
	EachKind    = eachKind
)
